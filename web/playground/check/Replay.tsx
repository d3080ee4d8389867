import { run } from "hangtime";
import { useMemo, useState } from "preact/hooks";
import type { App } from "../app/app";
import { attempt } from "../state/problem";
import { t } from "../text";
import { Button } from "../ui/Button";
import { Problem } from "../ui/Message";
import { Fold } from "../ui/Section";

/** Inputs as text, with the outcome and the hash that `hangtime run` gives for them too. */
export function Replay({ app: { bench, player } }: { app: App }) {
  const words = t.value.replay;
  const [inputs, setInputs] = useState("");
  const [level, profile] = [bench.level.value, bench.profile.value];
  const tried = useMemo(
    () => (inputs.trim() ? attempt(() => run(level, profile, inputs)) : undefined),
    [level, profile, inputs],
  );
  const report = tried?.value;
  return (
    <Fold name="replay" title={words.title} hint={words.hint}>
      <textarea
        rows={3}
        aria-label={words.inputs}
        aria-invalid={tried?.problem !== undefined}
        placeholder="30 right; 20 right jump; 10"
        spellcheck={false}
        value={inputs}
        onInput={(event) => setInputs(event.currentTarget.value)}
      />
      <Problem text={tried?.problem} />
      {report && (
        <dl class="figures">
          <dt>{words.outcome}</dt>
          <dd>{words.outcomes[report.outcome]}</dd>
          <dt>{words.hash}</dt>
          <dd>
            <code>{report.hash}</code>
          </dd>
        </dl>
      )}
      <div class="buttons">
        <Button icon="play" disabled={!report} onClick={() => player.watch(inputs)}>
          {words.play}
        </Button>
        <Button onClick={() => setInputs(player.inputsSoFar())}>{words.useMine}</Button>
      </div>
    </Fold>
  );
}
