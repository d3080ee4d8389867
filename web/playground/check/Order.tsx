import type { CheckReport, PlaceCheck } from "hangtime";
import type { Player } from "../play/player";
import { stageColour } from "../stage/palette";
import { WorldMap } from "../stage/WorldMap";
import { t } from "../text";
import { Section } from "../ui/Section";

/** More names than this to a stage are counted. */
const NAMES_LISTED = 8;

/** A world's map, and what opens with each key or unlock. */
export function Order({ player, report }: { player: Player; report: CheckReport }) {
  const words = t.value.world;
  const { order = [], rooms = [], pickups, goals } = report;
  if (order.length < 2 && rooms.length < 2) return null;
  return (
    <Section title={words.order}>
      {rooms.length > 1 && (
        <WorldMap
          player={player}
          report={report}
          onChoose={(middle) => (player.lookingAt.value = middle)}
        />
      )}
      <ol class="order">
        {order.map((names, stage) => (
          <li key={stage} style={{ "--tint": stageColour(stage) }}>
            <b>{stage === 0 ? words.atStart : words.holding(names)}</b>
            <p class="hint">{openedAt(stage, [...rooms, ...goals, ...pickups])}</p>
          </li>
        ))}
      </ol>
    </Section>
  );
}

function openedAt(stage: number, places: readonly PlaceCheck[]): string {
  const { common, world } = t.value;
  const names = [...new Set(places.filter((it) => it.opens_at === stage).map((it) => it.name))];
  const rest = names.splice(NAMES_LISTED).length;
  return world.list(rest > 0 ? [...names, common.andMore(rest)] : names);
}
