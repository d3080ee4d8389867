import * as wasm from "../wasm/hangtime.js";
import { ask, bytes, json } from "./boundary.js";

/** A trace's file: its CSV text, or its bytes as they were saved. */
export interface TraceFile {
  readonly name: string;
  readonly text: string | Uint8Array;
}

/** How to read traces. */
export interface FitOptions {
  /** The body's width and height. Without it, they come from the columns `width` and `height`. */
  readonly body?: readonly [number, number];
  /** Ticks a second, for traces with no column `time`. The default is 60. */
  readonly tick_rate?: number;
  /** Whether `y` grows upward. */
  readonly y_up?: boolean;
}

/** Ticks of ordinary play that do not count toward the error. */
export interface LeftOutTicks {
  /** The first of them, counted from 1. */
  readonly tick: number;
  /** How many there are. */
  readonly ticks: number;
  /** `carried` by a slope, a lift, a ladder or a spring, or else `unexplained`. */
  readonly why: "carried" | "unexplained";
  /** How far the profile strays in them. */
  readonly error: number;
}

/** How well the profile explains one run. */
export interface FittedRun {
  /** Its value in the column `run`, or else its file's name. */
  readonly name: string;
  /** The farthest that the profile strays from it. */
  readonly error: number;
  readonly ticks: number;
  /** Whether it was replayed whole on a flat floor, and not from one landing to the next. */
  readonly flat: boolean;
  /** What the game does that the profile could not say, if they part by more than a pixel. */
  readonly mismatch: string | null;
  readonly left_out: readonly LeftOutTicks[];
}

/** The document of `hangtime fit --json`. */
export interface FitReport {
  /** The text of a `hangtime.toml`, for {@link Profile.parse}. */
  readonly profile: string;
  /** The farthest that it strays from any run, in the traces' own unit. */
  readonly error: number;
  readonly runs: readonly FittedRun[];
  /** Keys that are off only because the traces never show whether the game has them. */
  readonly untried: readonly string[];
  readonly warnings: readonly string[];
}

/**
 * Finds the profile that moves as a recorded game does. It takes seconds, so a page calls it in a
 * worker.
 *
 * @param traces - CSV text with the columns `x`, `y` and `input`, or several files of it.
 * @throws {@link HangtimeError} if a trace is malformed, or none holds a jump or any running.
 */
export function fit(traces: string | readonly TraceFile[], options: FitOptions = {}): FitReport {
  const files = typeof traces === "string" ? [{ name: "trace", text: traces }] : traces;
  return ask(() => {
    const raw = new wasm.Traces();
    for (const { name, text } of files) raw.add(name, bytes(text));
    return raw.fit(json(options));
  });
}
