import type { CheckReport, PlaceCheck, Point, Verdict } from "hangtime";
import type { ComponentChildren } from "preact";
import type { App } from "../app/app";
import type { Player } from "../play/player";
import { middleOf } from "../stage/geometry";
import { focusStage } from "../stage/Stage";
import { t } from "../text";
import { Button, IconButton } from "../ui/Button";
import { Problem } from "../ui/Message";
import { Section } from "../ui/Section";
import { Badge, VerdictBadge } from "./Badge";
import { isTight, toneOf } from "./findings";
import { Replay } from "./Replay";

const VERDICTS = ["reachable", "undecided", "unreachable"] as const;
const MAX_ROWS = 40;
const JUMPS_LISTED = 5;

export function CheckPanel({ app }: { app: App }) {
  const { answer, isBusy } = app.checker;
  const report = answer.value?.value;
  return (
    <>
      <div class="findings" aria-busy={isBusy.value}>
        {report ? (
          <Findings app={app} report={report} />
        ) : (
          <Section>
            {answer.value ? (
              <Problem text={answer.value.problem} />
            ) : (
              <p class="hint">{t.value.check.busy}</p>
            )}
          </Section>
        )}
      </div>
      <Replay app={app} />
    </>
  );
}

function Findings({ app, report }: { app: App; report: CheckReport }) {
  const { check, common } = t.value;
  const { player } = app;
  const { tickRate } = app.bench.profile.value;
  const tightest = report.jumps.toSorted((a, b) => a.window - b.window).slice(0, JUMPS_LISTED);
  return (
    <>
      <Goal app={app} goal={report.goal} />
      <Section title={check.spots}>
        <div class="share-bar">
          {VERDICTS.map(
            (verdict) =>
              report.spots[verdict] > 0 && (
                <i key={verdict} class={verdict} style={{ flex: report.spots[verdict] }} />
              ),
          )}
        </div>
        <ul class="legend">
          {VERDICTS.map((verdict) => (
            <li key={verdict} class={verdict} title={check.meanings[verdict]}>
              {check.verdicts[verdict]} <b>{report.spots[verdict]}</b>
            </li>
          ))}
        </ul>
      </Section>
      {report.soft_locks.length > 0 && (
        <Section title={check.softLocks} hint={check.softLockHint}>
          {report.soft_locks.slice(0, MAX_ROWS).map(({ at, inputs }) => (
            <Row key={at.join()} player={player} at={at} inputs={inputs}>
              <Badge tone="bad" text={check.softLock} />
            </Row>
          ))}
        </Section>
      )}
      <Places player={player} title={check.pickups} places={report.pickups} wanted="reachable" />
      <Places
        player={player}
        title={check.forbidden}
        places={report.forbidden}
        wanted="unreachable"
      />
      {tightest.length > 0 && (
        <Section title={check.jumps} hint={check.jumpsHint}>
          {tightest.map(({ at, window }) => (
            <Row key={at.join()} player={player} at={at}>
              <span class={`verdict plain ${isTight(window, tickRate) ? "doubt" : "good"}`}>
                {common.ticks(window)}
              </span>
            </Row>
          ))}
        </Section>
      )}
    </>
  );
}

function Goal({ app, goal }: { app: App; goal: PlaceCheck | null }) {
  const { check } = t.value;
  if (!goal) {
    return (
      <Section title={check.noGoal} hint={check.noGoalHint}>
        <Button onClick={() => (app.tab.value = "level")}>{check.setGoal}</Button>
      </Section>
    );
  }
  const { verdict, reason, inputs, area } = goal;
  return (
    <Section>
      <div class={`headline ${toneOf(verdict)}`}>
        <h2>{check.goalVerdicts[verdict]}</h2>
        <p>{check.meanings[verdict]}</p>
        {reason && <p lang="en">{reason}</p>}
        <div class="buttons">
          {inputs !== undefined && (
            <Button icon="play" onClick={() => watch(app.player, inputs)}>
              {check.watch}
            </Button>
          )}
          <Button icon="eye" onClick={() => (app.player.lookingAt.value = middleOf(area))}>
            {check.show}
          </Button>
        </div>
      </div>
    </Section>
  );
}

/** Those that are not as they should be come first. */
function Places(props: {
  player: Player;
  title: string;
  places: readonly PlaceCheck[];
  wanted: Verdict;
}) {
  const { player, title, places, wanted } = props;
  if (places.length === 0) return null;
  const fine = places.filter(({ verdict }) => verdict === wanted);
  const listed = [...places.filter(({ verdict }) => verdict !== wanted), ...fine];
  return (
    <Section title={title} hint={t.value.check.asWanted(fine.length, places.length)}>
      <div>
        {listed.slice(0, MAX_ROWS).map(({ area, verdict, inputs, reason }, index) => (
          <Row
            key={index}
            player={player}
            at={middleOf(area)}
            inputs={inputs}
            reason={verdict === wanted ? undefined : reason}
          >
            <VerdictBadge verdict={verdict} wanted={wanted} />
          </Row>
        ))}
      </div>
      {listed.length > MAX_ROWS && (
        <p class="hint">{t.value.check.andMore(listed.length - MAX_ROWS)}</p>
      )}
    </Section>
  );
}

function Row(props: {
  player: Player;
  at: Point;
  inputs?: string;
  reason?: string;
  children: ComponentChildren;
}) {
  const { player, at, inputs, reason } = props;
  const { check } = t.value;
  const place = at.map(Math.round).join(", ");
  return (
    <div class="finding">
      {props.children}
      <span class="hint">{place}</span>
      {inputs !== undefined && (
        <IconButton
          icon="play"
          label={`${check.watch}: ${place}`}
          onClick={() => watch(player, inputs)}
        />
      )}
      <IconButton
        icon="eye"
        label={`${check.show}: ${place}`}
        onClick={() => (player.lookingAt.value = at)}
      />
      {reason && (
        <p class="hint" lang="en">
          {reason}
        </p>
      )}
    </div>
  );
}

function watch(player: Player, inputs: string): void {
  player.watch(inputs);
  focusStage();
}
