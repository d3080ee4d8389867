import * as wasm from "../../wasm/hangtime.js";
import { ask, json } from "../boundary.js";
import type { Point, Quantity } from "../values.js";
import type { EngineName, EngineOptions } from "./engine.js";

/** Any two of `height`, `airtime`, `time_to_apex`, `speed` and `gravity` fix a jump. */
export interface JumpOptions extends EngineOptions {
  /** The height of the apex. */
  readonly height?: Quantity;
  /** The time from take-off to landing on the same level. */
  readonly airtime?: Quantity;
  /** The time from take-off to the apex. */
  readonly time_to_apex?: Quantity;
  /** The upward speed at take-off. */
  readonly speed?: Quantity;
  /** That speed as an impulse on the `mass`, in the engine's own units. */
  readonly impulse?: Quantity;
  /** The gravity while rising, of either sign. With one other value, the engine's own if absent. */
  readonly gravity?: Quantity;
  /** The sideways speed, which gives the jump a length. */
  readonly run_speed?: Quantity;
  /** The jump's length. With a run speed it stands for the airtime. */
  readonly distance?: Quantity;
  /** How many times stronger gravity is while falling. */
  readonly fall_multiplier?: Quantity;
  /** The mass of a rigid body, for the impulse. */
  readonly mass?: Quantity;
}

/** The numbers that drive a jump. All are magnitudes. */
export interface Launch {
  /** Upward at take-off, in px/s. */
  readonly speed: number;
  /** While rising, in px/s². */
  readonly gravity: number;
  /** While falling, in px/s². */
  readonly fall_gravity: number;
  /** In px/s; `null` if none was given. */
  readonly run_speed: number | null;
}

/** The size of a jump, in px and seconds. */
export interface JumpShape {
  readonly height: number;
  readonly airtime: number;
  readonly time_to_apex: number;
  /** `null` without a run speed. */
  readonly distance: number | null;
}

/** The document of `hangtime jump --json`, with points to draw. */
export interface JumpReport extends Launch {
  readonly engine: EngineName;
  /** What its lengths are in: `px`, or the engine's own unit if nothing converts to it. */
  readonly length_unit?: string;
  /** Ticks a second. */
  readonly tick_rate: number;
  /** The same numbers per tick, and not per second. */
  readonly per_tick: Launch;
  /** The continuous parabola. */
  readonly ideal: JumpShape;
  /** What the engine does with the numbers. */
  readonly stepped: JumpShape & {
    /** The first tick back at or below the launch height. */
    readonly ticks: number;
    /** The highest tick. */
    readonly apex_tick: number;
    /** The height at each tick, in px. */
    readonly heights: readonly number[];
  };
  /** For the exact engine, what hand-written loops do with the same numbers. */
  readonly update_orders: Readonly<
    Partial<Record<EngineName, { readonly height: number; readonly ticks: number }>>
  >;
  /** The numbers under the engine's own names, units and signs. */
  readonly settings: Readonly<Record<string, number>>;
  readonly warnings: readonly string[];
  /** Height against seconds. */
  readonly graph: { readonly ideal: readonly Point[]; readonly stepped: readonly Point[] };
}

/**
 * Turns the jump you want into the speed and gravity that your engine needs.
 *
 * @example
 * ```ts
 * const { speed, gravity } = solveJump({ height: "3 tiles", airtime: 0.6, engine: "phaser" });
 * ```
 *
 * @throws {@link HangtimeError} with the option at fault as its `key`.
 */
export function solveJump(options: JumpOptions): JumpReport {
  return ask(() => wasm.solve_jump(json(options)));
}
