import * as wasm from "../wasm/hangtime.js";
import { ask, json } from "./boundary.js";
import type { CharacterEvent, Outcome } from "./character.js";
import { type Input, packAll } from "./input.js";
import type { Level } from "./level.js";
import type { Profile } from "./profile.js";

/** The body after one tick, in px and px/s with y down. */
export interface Tick {
  readonly x: number;
  readonly y: number;
  readonly vx: number;
  readonly vy: number;
  readonly grounded: boolean;
  readonly events: readonly CharacterEvent[];
}

/** How a run starts. */
export interface RunOptions {
  /** The tick of the moving platforms' cycles on which it starts. The default is 0. */
  readonly start_tick?: number;
}

/** The document of `hangtime run --json`. */
export interface RunReport {
  /** The level's name. */
  readonly level: string;
  /** Which way y points in this report: `up` for a Unity scene. */
  readonly y_axis?: "down" | "up";
  /** `ended` if the inputs ran out first. */
  readonly outcome: Outcome | "ended";
  /** A hash of every tick, the same on every machine. */
  readonly hash: string;
  /** Whether a saved replay played as recorded. `null` for plain inputs. */
  readonly replay_matches: boolean | null;
  /** The version of the movement rules. */
  readonly rules: number;
  readonly tick_rate: number;
  /** The names of the pickups that were touched, in order. */
  readonly pickups: readonly string[];
  /** The names of the forbidden places that were touched, in order. */
  readonly forbidden: readonly string[];
  /** The keys and unlocks that are held at the end. */
  readonly held: readonly string[];
  /** In a world, the room that it ends in. */
  readonly room: string | null;
  /** In a world, each room in the order in which it was first entered. */
  readonly rooms: readonly string[];
  readonly warnings: readonly string[];
  /** The first is the state before any input. */
  readonly ticks: readonly Tick[];
}

/**
 * Plays inputs from the level's start, until they run out or there is an outcome.
 *
 * @param inputs - A string such as `"30 right; 20 right jump; 10"`, or one input for each tick.
 */
export function run(
  level: Level,
  profile: Profile,
  inputs: string | readonly Input[],
  options: RunOptions = {},
): RunReport {
  return ask(() => wasm.run(level.raw, profile.raw, packAll(inputs), json(options)));
}
