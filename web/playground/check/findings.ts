import type { CheckReport, PlaceCheck, Verdict } from "hangtime";
import { t } from "../text";
import { lengthNumber, plainUnit } from "../text/units";

export type Tone = "good" | "bad" | "doubt";

export function toneOf(verdict: Verdict, wanted: Verdict = "reachable"): Tone {
  if (verdict === "undecided") return "doubt";
  return verdict === wanted ? "good" : "bad";
}

/** By how much a place is proved out of reach, where a jump is what falls short. */
export function shortfall({ verdict, gap }: PlaceCheck): string | undefined {
  const length = lengthNumber(gap?.distance ?? 0);
  if (verdict !== "unreachable" || Number(length) === 0) return undefined;
  return t.value.check.shortBy(`${length} ${plainUnit()}`);
}

/** The keys and unlocks that a place is proved to take, if there are any. */
export function needsOf({ needs = [] }: PlaceCheck): string | undefined {
  return needs.length > 0 ? t.value.world.needs(needs) : undefined;
}

/** How many places besides the goal have no verdict. */
export function undecidedPlaces(report: CheckReport): number {
  const { pickups, forbidden, rooms = [], sequences = [], stage } = report;
  if (stage === "goal") return 0;
  return [...pickups, ...forbidden, ...rooms, ...sequences].filter(
    ({ verdict }) => verdict === "undecided",
  ).length;
}

/** How many things are wrong, besides the goal. */
export function otherFindings({ findings }: CheckReport): number {
  return findings.filter(({ kind }) => kind !== "unreachable_goal").length;
}
