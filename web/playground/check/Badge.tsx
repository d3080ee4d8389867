import type { Verdict } from "hangtime";
import { t } from "../text";
import { Icon } from "../ui/Icon";
import { type Tone, toneOf } from "./findings";

const ICONS = { good: "tick", bad: "close", doubt: "query" } as const;

export function Badge({ tone, text }: { tone: Tone; text: string }) {
  return (
    <span class={`verdict ${tone}`}>
      <Icon name={ICONS[tone]} />
      {text}
    </span>
  );
}

export function VerdictBadge({ verdict, wanted }: { verdict: Verdict; wanted?: Verdict }) {
  return <Badge tone={toneOf(verdict, wanted)} text={t.value.check.verdicts[verdict]} />;
}
