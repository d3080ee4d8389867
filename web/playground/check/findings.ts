import type { CheckReport, Verdict } from "hangtime";

export type Tone = "good" | "bad" | "doubt";

/** A jump with no more time than this in which to press it is marked as tight. */
const TIGHT_SECONDS = 0.085;

export function toneOf(verdict: Verdict, wanted: Verdict = "reachable"): Tone {
  if (verdict === "undecided") return "doubt";
  return verdict === wanted ? "good" : "bad";
}

export function isTight(window: number, tickRate: number): boolean {
  return window / tickRate <= TIGHT_SECONDS;
}

/** How many things are wrong, besides the goal. */
export function otherFindings({ pickups, forbidden, soft_locks }: CheckReport): number {
  const missed = pickups.filter(({ verdict }) => verdict === "unreachable");
  const breached = forbidden.filter(({ verdict }) => verdict === "reachable");
  return missed.length + breached.length + soft_locks.length;
}
