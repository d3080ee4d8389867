import type { FitReport } from "hangtime";
import { figure, t } from "../text";
import { Button, IconButton } from "../ui/Button";
import { Problem, Warnings } from "../ui/Message";
import { Section } from "../ui/Section";
import type { Fitter } from "./fitter";

/** What came of the traces that were dropped. */
export function Fit({ fitter }: { fitter: Fitter }) {
  const words = t.value.fit;
  const fitting = fitter.fitting.value;
  if (!fitting) return null;
  const { traces, isYUp, result } = fitting;
  const report = result?.value;
  return (
    <Section>
      <div class="row" role="status">
        <h2>{report ? words.done : result ? words.failed : words.busy}</h2>
        <IconButton icon="close" label={t.value.common.close} onClick={() => fitter.dismiss()} />
      </div>
      <Problem text={result?.problem} />
      {report && <Findings report={report} />}
      {result && (
        <Button aria-pressed={isYUp} onClick={() => fitter.fit(traces, !isYUp)}>
          {words.yUp}
        </Button>
      )}
    </Section>
  );
}

function Findings({ report: { error, runs, warnings } }: { report: FitReport }) {
  return (
    <>
      <p class="hint">{t.value.fit.strays(figure(error), runs.length)}</p>
      <Warnings texts={warnings} />
    </>
  );
}
