import type { CheckReport, PlaceCheck, Verdict } from "hangtime";
import type { App } from "../app/app";
import { middleOf } from "../stage/geometry";
import { t } from "../text";
import { Button } from "../ui/Button";
import { Problem, Warnings } from "../ui/Message";
import { Section } from "../ui/Section";
import { Apart } from "./Apart";
import { Assumptions } from "./Assumptions";
import { Badge, VerdictBadge } from "./Badge";
import { needsOf, shortfall, toneOf } from "./findings";
import { Goal } from "./Goal";
import { Order } from "./Order";
import { Replay } from "./Replay";
import { Row } from "./Row";
import { Settle } from "./Settle";

const VERDICTS = ["reachable", "undecided", "unreachable"] as const;
const MAX_ROWS = 40;
const JUMPS_LISTED = 5;

interface Props {
  app: App;
  report: CheckReport;
}

export function CheckPanel({ app }: { app: App }) {
  const { answer, isBusy } = app.checker;
  const { check } = t.value;
  const report = answer.value?.value;
  return (
    <>
      <Apart app={app} />
      <div aria-busy={isBusy.value}>
        {report ? (
          <>
            <Goal app={app} goal={report.goal} />
            <Order player={app.player} report={report} />
            <Sequences app={app} report={report} />
            <Places
              app={app}
              title={t.value.world.rooms}
              places={report.rooms ?? []}
              wanted="reachable"
            />
            {report.stage === "goal" && report.map.length === 0 ? (
              <Section title={check.spots}>
                <p class="hint">{check.busy}</p>
              </Section>
            ) : (
              <Spots app={app} report={report} />
            )}
            <SoftLocks app={app} report={report} />
            <Places app={app} title={check.pickups} places={report.pickups} wanted="reachable" />
            <Places
              app={app}
              title={check.forbidden}
              places={report.forbidden}
              wanted="unreachable"
            />
            <Jumps app={app} report={report} />
          </>
        ) : (
          <Section>
            {answer.value ? (
              <Problem text={answer.value.problem} />
            ) : (
              <p class="hint">{check.busy}</p>
            )}
          </Section>
        )}
      </div>
      <Assumptions bench={app.bench} />
      <Replay app={app} />
    </>
  );
}

function Spots({ app: { checker }, report }: Props) {
  const { check } = t.value;
  const { spots, status, findings, warnings, lacks } = report;
  const isInDoubt = status === "undecided" || spots.undecided > 0;
  return (
    <Section title={check.spots}>
      <div class="share-bar">
        {VERDICTS.filter((verdict) => spots[verdict] > 0).map((verdict) => (
          <i key={verdict} class={verdict} style={{ flex: spots[verdict] }} />
        ))}
      </div>
      <ul class="legend">
        {VERDICTS.map((verdict) => (
          <li key={verdict} class={verdict} title={check.meanings[verdict]}>
            {check.verdicts[verdict]} <b>{spots[verdict]}</b>
          </li>
        ))}
      </ul>
      <Problem text={findings.find(({ kind }) => kind === "deadly_start")?.message} />
      <Warnings texts={lacks.includes("start") ? [check.guessedStart, ...warnings] : warnings} />
      {(isInDoubt || checker.isThorough.value) && (
        <Button
          aria-pressed={checker.isThorough.value}
          onClick={() => (checker.isThorough.value = !checker.isThorough.value)}
        >
          {check.searchHarder}
        </Button>
      )}
    </Section>
  );
}

function SoftLocks({ app: { player }, report }: Props) {
  const { check } = t.value;
  const { soft_locks, possible_soft_locks, goal } = report;
  const locks = [...soft_locks, ...possible_soft_locks].slice(0, MAX_ROWS);
  if (locks.length === 0) return null;
  return (
    <Section title={check.softLocks} hint={check.softLockHint}>
      <div>
        {locks.map(({ at, inputs, room }, index) => (
          <Row key={index} player={player} name={room ?? undefined} at={at} inputs={inputs}>
            {index < soft_locks.length ? (
              <Badge tone="bad" text={check.softLock} />
            ) : (
              <Badge tone="doubt" text={goal ? check.possibleSoftLock : check.noWayBack} />
            )}
          </Row>
        ))}
      </div>
    </Section>
  );
}

/** Each place that is meant to come after a key or an unlock, the broken ones first. */
function Sequences({ app: { player, bench }, report: { sequences = [] } }: Props) {
  const words = t.value.world;
  if (sequences.length === 0) return null;
  const listed = VERDICTS.flatMap((verdict) => sequences.filter((it) => it.verdict === verdict));
  return (
    <Section title={words.sequences} hint={words.sequencesHint}>
      <div>
        {listed
          .slice(0, MAX_ROWS)
          .map(({ name, area, inputs, verdict, after, reason, unknown }, index) => (
            <Row
              key={index}
              player={player}
              at={middleOf(area)}
              name={name}
              inputs={inputs}
              reason={[words.without[verdict](after), verdict === "undecided" && reason]
                .filter(Boolean)
                .join(" ")}
              remedy={unknown && <Settle bench={bench} unknown={unknown} />}
            >
              <Badge tone={toneOf(verdict, "unreachable")} text={words.sequenceVerdicts[verdict]} />
            </Row>
          ))}
      </div>
    </Section>
  );
}

/** Those that are not as they should be come first. */
function Places(props: {
  app: App;
  title: string;
  places: readonly PlaceCheck[];
  wanted: Verdict;
}) {
  const {
    app: { player, bench },
    title,
    places,
    wanted,
  } = props;
  if (places.length === 0) return null;
  const fine = places.filter(({ verdict }) => verdict === wanted);
  const listed = [...places.filter(({ verdict }) => verdict !== wanted), ...fine];
  return (
    <Section title={title} hint={t.value.check.asWanted(fine.length, places.length)}>
      <div>
        {listed.slice(0, MAX_ROWS).map((place, index) => (
          <Row
            key={index}
            player={player}
            at={middleOf(place.area)}
            name={place.name}
            inputs={place.inputs}
            reason={place.verdict === wanted ? needsOf(place) : (shortfall(place) ?? place.reason)}
            remedy={place.unknown && <Settle bench={bench} unknown={place.unknown} />}
          >
            <VerdictBadge verdict={place.verdict} wanted={wanted} />
          </Row>
        ))}
      </div>
      {listed.length > MAX_ROWS && (
        <p class="hint">{t.value.common.andMore(listed.length - MAX_ROWS)}</p>
      )}
    </Section>
  );
}

function Jumps({ app: { player }, report }: Props) {
  const { check, common } = t.value;
  const counted = report.jumps.filter(({ open }) => !open);
  const tightest = counted.sort((a, b) => a.window - b.window).slice(0, JUMPS_LISTED);
  if (tightest.length === 0) return null;
  return (
    <Section title={check.jumps} hint={check.jumpsHint}>
      <div>
        {tightest.map((jump) => (
          <Row key={jump.tick} player={player} at={jump.at}>
            <span class={`verdict plain ${jump.tight ? "doubt" : "good"}`}>
              {common.ticks(jump.window)}
            </span>
          </Row>
        ))}
      </div>
    </Section>
  );
}
