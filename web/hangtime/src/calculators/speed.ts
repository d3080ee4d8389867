import * as wasm from "../../wasm/hangtime.js";
import { ask, json } from "../boundary.js";
import type { Point, Quantity } from "../values.js";
import type { ScaleOptions } from "./engine.js";

/** What else to work out about a speed. */
export interface SpeedOptions extends ScaleOptions {
  /** Also gives the per-tick values that move the same at this rate. */
  readonly to_tick_rate?: Quantity;
  /** The share of speed kept each frame, such as 0.85. It gives the stopping distance. */
  readonly friction?: Quantity;
  /** The frame rate at which the friction was tuned: 60 if absent. */
  readonly friction_rate?: Quantity;
  /** A steady slowing, in place of friction. */
  readonly deceleration?: Quantity;
}

/** The document of `hangtime speed --json`, with points to draw. */
export interface SpeedReport {
  /** What its lengths are in: `px`, or `m` if they were given so. */
  readonly length_unit?: string;
  /** Whether the values are per second squared and per tick squared. */
  readonly is_acceleration: boolean;
  /** In px/s. */
  readonly per_second: number;
  /** In px a tick. */
  readonly per_tick: number;
  readonly tiles_per_second: number;
  /** Ticks a second. */
  readonly tick_rate: number;
  /** The share of speed that friction keeps each tick. */
  readonly friction: number | null;
  /** The values for `to_tick_rate`. */
  readonly converted: {
    readonly tick_rate: number;
    readonly per_tick: number;
    readonly friction: number | null;
  } | null;
  /** How far the body slides, in px. */
  readonly stopping_distance: number | null;
  /** How far friction lets it slide in each hand-written loop. */
  readonly stepped_stopping_distance: Readonly<
    Record<"velocity-first" | "position-first", number>
  > | null;
  readonly graph: {
    /** Pixels covered against seconds: until the body stops, or else for one second. */
    readonly distance: readonly Point[];
  };
}

/**
 * Restates a speed or an acceleration per second, per tick and in tiles.
 *
 * @throws {@link HangtimeError} with the option at fault, or `quantity`, as its `key`.
 */
export function convertSpeed(quantity: Quantity, options: SpeedOptions = {}): SpeedReport {
  return ask(() => wasm.convert_speed(json({ ...options, quantity })));
}
