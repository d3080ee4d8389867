import * as wasm from "../../wasm/hangtime.js";
import { ask, json } from "../boundary.js";
import type { Point, Quantity } from "../values.js";
import type { ScaleOptions } from "./engine.js";

/** A straight move, by its ends or by its speed, angle and time. Up is positive. */
export type PointOptions = ScaleOptions & {
  readonly from: readonly [x: Quantity, y: Quantity];
} & (
    | { readonly to: readonly [x: Quantity, y: Quantity] }
    | { readonly speed: Quantity; readonly angle: Quantity; readonly time: Quantity }
  );

/** The document of `hangtime point --json`. Its graph is the line between `from` and `to`. */
export interface PointReport {
  /** What its lengths are in: `px`, or `m` if they were given so. */
  readonly length_unit?: string;
  readonly from: Point;
  readonly to: Point;
  /** In px. */
  readonly distance: number;
  /** In degrees, from the right toward up. */
  readonly angle: number;
}

/**
 * Finds where a straight move ends, or the distance and the angle between two places.
 *
 * @throws {@link HangtimeError} with the option at fault as its `key`.
 */
export function solvePoint(options: PointOptions): PointReport {
  return ask(() => wasm.solve_point(json(options)));
}
