import * as wasm from "../wasm/hangtime.js";
import { ask, json } from "./boundary.js";
import type { Profile } from "./profile.js";
import type { Quantity, TextFile } from "./values.js";

/** An engine that {@link exportScripts} writes for. */
export type ScriptTarget = "godot" | "unity" | "phaser" | "js";

/**
 * `full` moves as hangtime does, tick for tick. `plain` is the short script that a tutorial would
 * show, for any target but Phaser.
 */
export type ScriptStyle = "full" | "plain";

/** How scripts are written. */
export interface ScriptOptions {
  /** `full` if absent. */
  readonly style?: ScriptStyle;
  /**
   * How many pixels make one of Unity's units. If absent it is 1, or a tile where 1 would pass
   * Unity's speed limit.
   */
  readonly pixels_per_unit?: Quantity;
}

/** The files of `hangtime export`. */
export interface Scripts {
  readonly files: readonly TextFile[];
  /** The features of the profile that the scripts leave out, each as a sentence. */
  readonly warnings: readonly string[];
}

/** Movement scripts that hold the profile's numbers and stepping, for its `tileSize`. */
export function exportScripts(
  target: ScriptTarget,
  profile: Profile,
  options: ScriptOptions = {},
): Scripts {
  return ask(() => wasm.export_scripts(target, profile.raw, json(options)));
}
