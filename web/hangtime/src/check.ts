import * as wasm from "../wasm/hangtime.js";
import { ask, json } from "./boundary.js";
import type { Level } from "./level.js";
import type { Profile } from "./profile.js";
import type { Point, Rect } from "./values.js";

/** `reachable` comes with inputs and `unreachable` with a proof. Anything else is `undecided`. */
export type Verdict = "reachable" | "unreachable" | "undecided";

/** How hard to look. */
export interface CheckOptions {
  /** A jump with fewer ticks than this in which to press it is a finding. */
  readonly min_window?: number;
}

/** The verdict on a goal, a pickup or a forbidden place. */
export interface PlaceCheck {
  readonly name: string;
  readonly area: Rect;
  readonly verdict: Verdict;
  /** Inputs that reach it from the start, for {@link run} or {@link parseInputs}. */
  readonly inputs?: string;
  /** Why it is unreachable or undecided. */
  readonly reason?: string;
}

/** A stretch of floor to stand on. */
export interface Spot {
  readonly from: Point;
  readonly to: Point;
  readonly verdict: Verdict;
}

/** A jump on the route to the goal. */
export interface RouteJump {
  /** Where the feet take off. */
  readonly at: Point;
  /** The number of ticks in which it can be pressed. */
  readonly window: number;
}

/** What a level allows: an entry of `hangtime check --json`, with a map to draw. */
export interface CheckReport {
  readonly name: string;
  /** `null` where no goal is marked. */
  readonly goal: PlaceCheck | null;
  readonly pickups: readonly PlaceCheck[];
  readonly forbidden: readonly PlaceCheck[];
  /** Places that a route reaches, and from which neither the goal nor a death can be reached. */
  readonly soft_locks: readonly { readonly at: Point; readonly inputs: string }[];
  /** How many spots have each verdict. */
  readonly spots: Readonly<Record<Verdict, number>>;
  readonly jumps: readonly RouteJump[];
  /** Every spot, to draw over the level. */
  readonly map: readonly Spot[];
}

/**
 * Finds what a level allows with a profile. On a large level it can take seconds, so a game
 * calls it in a worker.
 */
export function check(level: Level, profile: Profile, options: CheckOptions = {}): CheckReport {
  return ask(() => wasm.check(level.raw, profile.raw, json(options)));
}
