import type { PlaceCheck } from "hangtime";
import type { App } from "../app/app";
import { middleOf } from "../stage/geometry";
import { attempt } from "../state/problem";
import { t } from "../text";
import { lengthText } from "../text/units";
import { Button } from "../ui/Button";
import { Section } from "../ui/Section";
import { shortfall, toneOf } from "./findings";
import { watch } from "./Row";

/** Whether the level can be finished, and what to do next. */
export function Goal({ app, goal }: { app: App; goal: PlaceCheck | null }) {
  const { check } = t.value;
  if (!goal) {
    return (
      <Section title={check.noGoal} hint={check.noGoalHint}>
        <div class="buttons">
          <Button onClick={() => app.bench.correct({ goal: "right" })}>{check.useRightEdge}</Button>
          <Button onClick={() => (app.tab.value = "level")}>{check.setGoal}</Button>
        </div>
      </Section>
    );
  }
  const { verdict, reason, inputs, area, gap, jump_height } = goal;
  const short = shortfall(goal);
  return (
    <Section>
      <div class={`headline ${toneOf(verdict)}`}>
        <h2>{check.goalVerdicts[verdict]}</h2>
        <p>{check.meanings[verdict]}</p>
        {reason && <p class="hint">{short ? check.fallsShort(short) : reason}</p>}
        <div class="buttons">
          {inputs !== undefined && (
            <Button icon="play" onClick={() => watch(app.player, inputs)}>
              {check.watch}
            </Button>
          )}
          <Button
            icon="eye"
            onClick={() => (app.player.lookingAt.value = gap?.to ?? middleOf(area))}
          >
            {check.show}
          </Button>
          {jump_height !== undefined && <RaiseJump app={app} height={jump_height} />}
        </div>
      </div>
    </Section>
  );
}

function RaiseJump({ app: { bench }, height }: { app: App; height: number }) {
  const profile = bench.profile.value;
  const isInTiles = String(profile.stated["jump.height"]).includes("tile");
  const stated = isInTiles ? `${height / profile.tileSize[1]} tiles` : height;
  const raised = attempt(() => profile.withKey("jump.height", stated)).value;
  if (!raised) return null;
  return (
    <Button icon="jump" onClick={() => bench.change({ profile: raised })}>
      {t.value.check.raiseJump(lengthText(height, profile))}
    </Button>
  );
}
