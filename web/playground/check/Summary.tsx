import type { App } from "../app/app";
import { t } from "../text";
import { Badge } from "./Badge";
import { otherFindings, toneOf, undecidedPlaces } from "./findings";

/** The verdict on the goal, always in sight. It leads to the details. */
export function Summary({ app }: { app: App }) {
  const { check } = t.value;
  const answer = app.checker.answer.value;
  const isBusy = app.checker.isBusy.value;
  const report = answer?.value;
  const verdict = report?.goal?.verdict;
  const others = report ? otherFindings(report) : 0;
  const doubts = report ? undecidedPlaces(report) : 0;
  const otherwise = report ? check.noGoal : answer ? check.failed : check.busy;
  return (
    <div role="status" aria-label={check.title} aria-busy={isBusy}>
      <button type="button" class="summary" onClick={() => (app.tab.value = "check")}>
        <Badge
          tone={verdict ? toneOf(verdict) : "doubt"}
          text={verdict ? check.goalVerdicts[verdict] : otherwise}
        />
        {others > 0 && <Badge tone="bad" text={check.otherFindings(others)} />}
        {doubts > 0 && <Badge tone="doubt" text={check.undecidedPlaces(doubts)} />}
        {answer && isBusy && (
          <span class="verdict plain rechecking" aria-hidden="true">
            {check.busy}
          </span>
        )}
      </button>
    </div>
  );
}
