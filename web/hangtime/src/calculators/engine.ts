import * as wasm from "../../wasm/hangtime.js";
import { ask } from "../boundary.js";
import type { Quantity } from "../values.js";

/** An engine or an update order that the calculators solve for. */
export type EngineName =
  | "exact"
  | "velocity-first"
  | "position-first"
  | "phaser"
  | "phaser-damping"
  | "matter"
  | "box2d2"
  | "planck"
  | "box2d3"
  | "rapier"
  | "chipmunk"
  | "physx"
  | "godot-character"
  | "godot-character-3d"
  | "godot-rigid"
  | "godot-rigid-3d"
  | "godot-jolt"
  | "unity-2d"
  | "unity-3d"
  | "unity-character"
  | "gamemaker"
  | "unreal"
  | "avian";

/** An engine with its own defaults. */
export interface Engine {
  readonly name: EngineName;
  /** Its name for people. */
  readonly title: string;
  /** Ticks a second. */
  readonly tick_rate: number;
  /** In the engine's own terms. */
  readonly damping: number;
  /** Sub-steps in a tick. */
  readonly substeps: number;
  /** Whether its stepping was measured in the engine itself. */
  readonly is_verified: boolean;
}

/** What a tick and a tile are worth. */
export interface ScaleOptions {
  /** Ticks a second: the engine's own if absent, which is mostly 60. */
  readonly tick_rate?: Quantity;
  /** Pixels in a tile: 16 if absent. */
  readonly tile_size?: Quantity;
}

/** The engine that an answer is exact for. */
export interface EngineOptions extends ScaleOptions {
  /** `exact` if absent. */
  readonly engine?: EngineName;
  /** The engine's own damping number, such as Matter's `frictionAir`. */
  readonly damping?: Quantity;
  /** Sub-steps in a tick, for an engine that has them. */
  readonly substeps?: Quantity;
  /** How many pixels make one of the engine's units, such as a metre: 1 if absent. */
  readonly pixels_per_unit?: Quantity;
  /** Gravity as a multiple of the engine's default, in place of `gravity`. */
  readonly gravity_scale?: Quantity;
}

/** Every engine. */
export function engines(): Engine[] {
  return ask(() => wasm.engines());
}
