import type { CheckReport, Level, PlaceCheck, Point, Rect } from "hangtime";
import type { Player } from "../play/player";
import { theme } from "../state/preferences";
import { boxAround, cornersOf, grown, heightOf, middleOf, widthOf } from "./geometry";
import { nameColour, palettes, stageColour } from "./palette";
import { onStage } from "./report";

/** The radius of a marker, as a share of the map's longer side. */
const MARKER = { large: 0.016, small: 0.028 };
/** How far a small map reaches from its room, in lengths of that room. */
const ROOMS_AROUND = 2;
/** A world that is longer than this for its breadth would be a mere line. */
const LONGEST = 20;

interface Props {
  player: Player;
  /** Makes it a small map, of what lies near this room. */
  around?: Rect;
  /** Colours each room by the stage at which it opens. */
  report?: CheckReport;
  onChoose?: (middle: Point) => void;
}

/** A world's rooms, with its keys, its goals and the player. */
export function WorldMap({ player, around, report, onChoose }: Props) {
  const level = player.setup.level.value;
  const checks = report && onStage(report, level).rooms;
  const all = boxAround(level.rooms.flatMap(({ area }) => cornersOf(area)));
  const shown = around ? within(all, grown(around, longerSide(around) * ROOMS_AROUND)) : all;
  const radius = longerSide(shown) * (around ? MARKER.small : MARKER.large);
  if (!around && longerSide(all) > LONGEST * Math.min(widthOf(all), heightOf(all))) return null;
  return (
    <svg class="world-map" viewBox={Object.values(sized(grown(shown, radius))).join(" ")}>
      {level.rooms.map(({ name, area }, index) => (
        <rect
          key={index}
          {...sized(area)}
          class={checks?.[index]?.verdict}
          style={{ "--stage": colourOf(checks?.[index]) }}
          onClick={() => onChoose?.(middleOf(area))}
        >
          <title>{name}</title>
        </rect>
      ))}
      <Markers level={level} held={player.heldNames.value} radius={radius} />
      <Here player={player} radius={radius * 1.3} />
    </svg>
  );
}

function Markers(props: { level: Level; held: readonly string[]; radius: number }) {
  const { level, held, radius } = props;
  const marker = (area: Rect, name: string, fill: string) => (
    <rect {...sized(grown(boxAround([middleOf(area)]), radius))} class="marker" style={{ fill }}>
      <title>{name}</title>
    </rect>
  );
  return (
    <>
      {level.pickups.map(({ area, gives }) => {
        const name = gives.find((it) => !held.includes(it));
        return name !== undefined && marker(area, name, nameColour(level, name));
      })}
      {level.goals.map(({ area, name }) => marker(area, name, palettes[theme.value].ink))}
    </>
  );
}

/** Apart from the rest, which need not be drawn again on each tick. */
function Here({ player, radius }: { player: Player; radius: number }) {
  const feet = player.moment.value?.feet;
  return feet ? <circle cx={feet[0]} cy={feet[1] - radius} r={radius} /> : null;
}

function colourOf(room: PlaceCheck | undefined): string | undefined {
  return room?.opens_at === undefined ? undefined : stageColour(room.opens_at);
}

function longerSide(area: Rect): number {
  return Math.max(widthOf(area), heightOf(area));
}

function within(limit: Rect, { left, top, right, bottom }: Rect): Rect {
  return {
    left: Math.max(left, limit.left),
    top: Math.max(top, limit.top),
    right: Math.min(right, limit.right),
    bottom: Math.min(bottom, limit.bottom),
  };
}

function sized(area: Rect) {
  return { x: area.left, y: area.top, width: widthOf(area), height: heightOf(area) };
}
