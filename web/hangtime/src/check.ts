import * as wasm from "../wasm/hangtime.js";
import { ask, call, json } from "./boundary.js";
import type { Role } from "./level-types.js";
import type { Level } from "./level.js";
import type { Changes, Profile } from "./profile.js";
import type { Point, Rect } from "./values.js";

/** `reachable` comes with inputs and `unreachable` with a proof. Anything else is `undecided`. */
export type Verdict = "reachable" | "unreachable" | "undecided";

/** The parts of a check, in order. `advice` is the gaps and the suggested heights. */
export type Stage = "goal" | "verdicts" | "windows" | "advice";

/** How routes are searched for. */
export interface SearchOptions {
  /** A jump with fewer ticks than this in which to press it is a finding. */
  readonly min_window?: number;
  /** Multiplies every budget of the search: from 1, the default, to 100. */
  readonly effort?: number;
  /** How far the real game may differ from the model, in px. A miss by less is undecided. */
  readonly margin?: number;
  /** Whether routes never tilt the stick. */
  readonly buttons_only?: boolean;
}

/** What to look for, and how hard. */
export interface CheckOptions extends SearchOptions {
  /** The tick of the moving platforms' cycles on which the body starts. The default is 0. */
  readonly start_tick?: number;
  /** Stops at the goal's route, or at every verdict. */
  readonly only?: "goal" | "verdicts";
  /** Makes a level undecided if its report has any {@link CheckReport.lacks}. */
  readonly strict?: boolean;
}

/** The verdict on a goal, a pickup, a forbidden place or a room. */
export interface PlaceCheck {
  readonly name: string;
  readonly area: Rect;
  readonly verdict: Verdict;
  /** Inputs that reach it from the start, for {@link run} or {@link parseInputs}. */
  readonly inputs?: string;
  /** Where those inputs first jump off an invisible side of the level, if they do. */
  readonly side_jump?: Point;
  /** Why it is unreachable or undecided. */
  readonly reason?: string;
  /** The jump that falls short or is in doubt: how close the feet get, and where they must be. */
  readonly gap?: { readonly from: Point; readonly to: Point; readonly distance: number };
  /** What keeps it undecided, where that is a thing in the level whose behaviour is not known. */
  readonly unknown?: {
    readonly name: string;
    readonly area: Rect;
    /** The role that settles it; `null` for a spring, which needs its `spring_height`. */
    readonly role: Role | null;
  };
  /** If it is unreachable, the least `jump.height` in px at which a route to it was found. */
  readonly jump_height?: number;
  /** The whole change that gives that height, for {@link Profile.with}. */
  readonly advice?: Changes;
  /** In a world, the room that it is in; `null` where there are no rooms. */
  readonly room?: string | null;
  /** In a world, the keys and unlocks without any one of which it is proved unreachable. */
  readonly needs?: readonly string[];
  /** If it is unreachable, the names that it takes and that cannot be had first. */
  readonly locked_by?: readonly string[];
  /** If it is reachable in a world, its stage: an index into {@link CheckReport.order}. */
  readonly opens_at?: number;
}

/** Whether a place can be reached without the name that is meant to come first. */
export interface SequenceCheck extends PlaceCheck {
  /** That name. Where the verdict is `reachable`, the inputs are a sequence break. */
  readonly after: string;
}

/** Something that is wrong with a level. */
export interface Finding {
  readonly kind:
    | "deadly_start"
    | "unreachable_goal"
    | "unreachable_pickup"
    | "reachable_forbidden"
    | "soft_lock"
    | "tight_jump"
    | "unreachable_room"
    | "sequence_break";
  readonly at: Point;
  readonly message: string;
  /** In a world, the room that it is in. */
  readonly room?: string | null;
  /** In a world, inputs that show a sequence break, a soft-lock or a forbidden place. */
  readonly inputs?: string;
}

/** A place that a route reaches, and from which neither a goal nor a death can be reached. */
export interface SoftLock {
  /** Where the inputs leave the feet. */
  readonly at: Point;
  /** The box around every floor of the trap. */
  readonly area: Rect;
  readonly inputs: string;
  /** In a world, the room that it is in. */
  readonly room?: string | null;
}

/** A jump on the route to the goal. */
export interface RouteJump {
  /** What it pushes off from. A `coyote` jump works only just past a ledge. */
  readonly kind: "ground" | "coyote" | "air" | "wall";
  /** Where the feet take off. */
  readonly at: Point;
  /** Where they next land, or where the route ends. */
  readonly to: Point;
  /** How many ticks the route plays before this press. */
  readonly tick: number;
  /** The least such number that works. */
  readonly earliest: number;
  /** How many ticks in a row work. */
  readonly window: number;
  /** Whether counting was cut short, as it is for a jump that can wait at the foot of a wall. */
  readonly open: boolean;
  /** Whether there is under a tenth of a second in which to press it. */
  readonly tight?: boolean;
}

/** A stretch of floor to stand on. */
export interface Spot {
  readonly from: Point;
  readonly to: Point;
  readonly verdict: Verdict;
  /** As {@link PlaceCheck.opens_at}. */
  readonly opens_at?: number;
}

/**
 * What a level allows: an entry of `hangtime check --json`, with a map to draw. A level with rooms,
 * keys or unlocks is a *world*, and its report is that of `hangtime world --json`.
 */
export interface CheckReport {
  readonly name: string;
  /** The path of the level's file. */
  readonly file?: string;
  /** Which way y points in this report: `up` for a Unity scene. */
  readonly y_axis?: "down" | "up";
  /** `fails` if there is a finding, else `undecided` if a place is. */
  readonly status: "works" | "undecided" | "fails";
  /** The last stage that has run. What later stages add is empty. */
  readonly stage?: Stage;
  /** What the check had to do without: a goal, a marked start, or a profile of your own. */
  readonly lacks: readonly ("goal" | "start" | "profile")[];
  /** The gravest first. */
  readonly findings: readonly Finding[];
  /** Where the feet start. */
  readonly start: Point;
  /** The goal that decides the level; `null` where none is marked. */
  readonly goal: PlaceCheck | null;
  readonly goals: readonly PlaceCheck[];
  readonly pickups: readonly PlaceCheck[];
  readonly forbidden: readonly PlaceCheck[];
  /** In a world, each room. It is reached once all of the body is inside. */
  readonly rooms?: readonly PlaceCheck[];
  /** In a world, the names that are newly held at each stage. The first stage is the start. */
  readonly order?: readonly (readonly string[])[];
  /** In a world, each place that is meant to come after a name, once for each such name. */
  readonly sequences?: readonly SequenceCheck[];
  readonly soft_locks: readonly SoftLock[];
  /** Places with no known way out or, if there is no goal, back. These are not findings. */
  readonly possible_soft_locks: readonly SoftLock[];
  readonly jumps: readonly RouteJump[];
  /** How many spots have each verdict. */
  readonly spots: Readonly<Record<Verdict, number>>;
  /** How many states the searches stepped through. */
  readonly states: number;
  readonly warnings: readonly string[];
  /** Every spot. */
  readonly map: readonly Spot[];
  /** The feet along the route to the goal. */
  readonly path: readonly Point[];
  /** The feet over one full running jump to the right on a flat floor, from its take-off. */
  readonly arc: readonly Point[];
}

/**
 * Finds what a level allows with a profile. On a large level it can take seconds, so a game
 * calls it in a worker.
 *
 * @throws {@link HangtimeError} if the body fits nowhere near the start.
 */
export function check(level: Level, profile: Profile, options: CheckOptions = {}): CheckReport {
  return ask(() => wasm.check(level.raw, profile.raw, json(options)));
}

/**
 * The same as {@link check}, with a report after each {@link Stage}. A stage runs only when its
 * report is asked for, so the caller can show the first answers, pause, or stop. A world has only
 * one report, since its stages depend on each other.
 *
 * @throws {@link HangtimeError} if the body fits nowhere near the start.
 */
export function* checkInStages(
  level: Level,
  profile: Profile,
  options: CheckOptions = {},
): Generator<CheckReport, void> {
  const staged = call(() => new wasm.StagedCheck(level.raw, profile.raw, json(options)));
  try {
    for (;;) {
      const report = call(() => staged.next_stage());
      if (report === undefined) return;
      yield JSON.parse(report) as CheckReport;
    }
  } finally {
    staged.free();
  }
}
