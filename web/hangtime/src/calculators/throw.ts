import * as wasm from "../../wasm/hangtime.js";
import { ask, json } from "../boundary.js";
import type { Point, Quantity } from "../values.js";
import type { EngineName, EngineOptions } from "./engine.js";

/** Where a throw starts and what it flies through. Heights are above level ground. */
export interface FlightOptions extends EngineOptions {
  /** The size of gravity, which pulls down whatever its sign. */
  readonly gravity: Quantity;
  /** The launch point's height: 0 if absent. */
  readonly from_height?: Quantity;
  /** Linear air resistance: the body slows by this times its speed. */
  readonly drag?: Quantity;
  /** Quadratic air resistance: the body slows by this times its speed squared. */
  readonly quadratic_drag?: Quantity;
  /** Caps the downward speed. */
  readonly max_fall_speed?: Quantity;
}

/** A launch. */
export interface ThrowOptions extends FlightOptions {
  readonly speed: Quantity;
  /** In degrees: 0 is right and 90 is up. */
  readonly angle: Quantity;
}

/** Two or three quantities, with y up. */
export type Vector = readonly [x: Quantity, y: Quantity, z?: Quantity];

/** Options in which any of `Names` is a {@link Vector}. The ground lies square to gravity. */
export type WithVectors<Options, Names extends string> = Partial<
  Omit<Options, Names | "gravity">
> & {
  readonly [Name in Names]?: Vector;
} & { readonly gravity?: Quantity | Vector };

/** The document of `hangtime throw --angle --json`, with points to draw. */
export interface ThrowReport<V = Point> {
  readonly engine: EngineName;
  /** What its lengths are in: `px`, or the engine's own unit if nothing converts to it. */
  readonly length_unit?: string;
  /** Until it reaches the ground, in seconds. */
  readonly airtime: number;
  /** How far to the right it lands, in px. */
  readonly range: number;
  /** The highest point above the ground, in px. */
  readonly height: number;
  /** In seconds. */
  readonly time_to_apex: number;
  /** At the launch, in px/s with up positive. */
  readonly velocity: V;
  /** Where it lands. */
  readonly landing?: V;
  /** In px/s. */
  readonly impact_speed: number;
  /** The angle that goes farthest at this speed; `null` without gravity. */
  readonly best_angle: number | null;
  /** The range at that angle, in px. */
  readonly best_range: number | null;
  readonly warnings: readonly string[];
  /** Height against distance. */
  readonly graph: { readonly path: readonly Point[]; readonly farthest: readonly Point[] };
}

/** A target, and one of `speed`, `airtime` and `apex`. With none, the slowest launch is found. */
export interface AimOptions extends FlightOptions {
  readonly target: readonly [x: Quantity, height: Quantity];
  /** Leads a target that moves, with up positive. */
  readonly target_velocity?: readonly [x: Quantity, up: Quantity];
  /** Launches at this speed, which gives a low and a high arc. */
  readonly speed?: Quantity;
  /** Arrives after this long. */
  readonly airtime?: Quantity;
  /** Peaks at this height, and comes down on the target. */
  readonly apex?: Quantity;
}

/** A launch that hits. */
export interface Solution<V = Point> {
  /** In degrees: 0 is right and 90 is up. */
  readonly angle: number;
  /** In seconds. */
  readonly airtime: number;
  /** At the launch, in px/s. */
  readonly speed: number;
  /** At the launch, in px/s with up positive. */
  readonly velocity: V;
  /** The highest point on the way, in px. */
  readonly height: number;
  /** Where it meets the target. */
  readonly hit: V;
}

/** The document of `hangtime throw --target --json`, with points to draw. */
export interface AimReport<V = Point> {
  readonly engine: EngineName;
  /** What its lengths are in: `px`, or the engine's own unit if nothing converts to it. */
  readonly length_unit?: string;
  /** Earliest arrival first. Empty if the target is out of range. */
  readonly solutions: readonly Solution<V>[];
  /** By how much the target is out of range, if it is. */
  readonly shortfall: {
    /** The slowest launch that would hit, in px/s. */
    readonly least_speed: number | null;
    /** How far this speed throws at the most, in px. */
    readonly best_range: number | null;
  } | null;
  readonly warnings: readonly string[];
  /** Height against distance: a path for each solution, or the farthest throw if there is none. */
  readonly graph: {
    readonly paths: readonly (readonly Point[])[];
    readonly farthest: readonly Point[];
    readonly target: Point;
  };
}

/**
 * Predicts where a throw lands.
 *
 * @throws {@link HangtimeError} with the option at fault as its `key`.
 */
export function solveThrow(options: ThrowOptions): ThrowReport {
  return ask(() => wasm.solve_throw(json(options)));
}

/**
 * Finds the launches that hit a target. A target out of range is no error.
 *
 * @throws {@link HangtimeError} with the option at fault as its `key`.
 */
export function aim(options: AimOptions): AimReport {
  return ask(() => wasm.aim(json(options)));
}

/** {@link solveThrow} for a `velocity` or a `gravity` that is a vector, in 2D or 3D. */
export function solveVectorThrow(
  options: WithVectors<ThrowOptions, "velocity">,
): ThrowReport<readonly number[]> {
  return ask(() => wasm.solve_throw(json(options)));
}

/** {@link aim} for a `target` or a `gravity` that is a vector, in 2D or 3D. */
export function aimVector(
  options: WithVectors<AimOptions, "target" | "target_velocity">,
): AimReport<readonly number[]> {
  return ask(() => wasm.aim(json(options)));
}
