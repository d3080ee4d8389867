import type { PlaceCheck } from "hangtime";
import { springWithoutHeight } from "hangtime/page";
import type { App } from "../app/app";
import { middleOf } from "../stage/geometry";
import { attempt } from "../state/problem";
import { t } from "../text";
import { lengthText, unitSystem } from "../text/units";
import { Button } from "../ui/Button";
import { Prose } from "../ui/Message";
import { Section } from "../ui/Section";
import { needsOf, shortfall, toneOf } from "./findings";
import { watch } from "./Row";
import { Settle } from "./Settle";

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
  const { verdict, reason, inputs, area, gap, unknown } = goal;
  const [short, needs] = [shortfall(goal), needsOf(goal)];
  const spring = verdict === "undecided" ? springWithoutHeight(app.bench.level.value) : undefined;
  const open = unknown ?? (spring && { name: spring, role: null });
  return (
    <Section>
      <div class={`headline ${toneOf(verdict)}`}>
        <h2>{check.goalVerdicts[verdict]}</h2>
        <p>{check.meanings[verdict]}</p>
        {reason && <p class="hint">{short ? check.fallsShort(short) : <Prose text={reason} />}</p>}
        {needs && <p class="hint">{needs}</p>}
        {open && <Settle bench={app.bench} unknown={open} />}
        <div class="buttons">
          {inputs !== undefined && (
            <Button icon="play" onClick={() => watch(app.player, inputs)}>
              {check.watch}
            </Button>
          )}
          <Button
            icon="eye"
            onClick={() =>
              (app.player.lookingAt.value = app.bench.level.value.convert(
                gap?.to ?? middleOf(unknown?.area ?? area),
              ))
            }
          >
            {check.show}
          </Button>
          <RaiseJump app={app} goal={goal} />
        </div>
      </div>
    </Section>
  );
}

/** Makes the very change under which the checker found a route. */
function RaiseJump({ app: { bench, checker }, goal }: { app: App; goal: PlaceCheck }) {
  const { jump_height: height, advice } = goal;
  if (height === undefined) return null;
  const profile = bench.profile.value;
  const tile = profile.tileSize[1];
  // A height that has been rounded on its way through tiles may fall short.
  const staysInTiles = unitSystem(profile) === "tiles" && (height / tile) * tile === height;
  const stated = staysInTiles ? `${height / tile} tiles` : height;
  const raised = attempt(() => profile.with({ ...advice, "jump.height": stated })).value;
  if (!raised) return null;
  const recall = { ...bench.history.present.value.recall, newest: "jump.height" };
  return (
    <Button
      icon="jump"
      disabled={checker.isBusy.value}
      onClick={() => bench.change({ profile: raised, recall })}
    >
      {t.value.check.raiseJump(lengthText(height, profile))}
    </Button>
  );
}
