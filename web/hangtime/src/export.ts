import * as wasm from "../wasm/hangtime.js";
import { ask, json } from "./boundary.js";
import type { Profile } from "./profile.js";
import type { TextFile } from "./values.js";

/** An engine that {@link exportScripts} writes for. */
export type ScriptTarget = "godot" | "unity" | "phaser" | "js";

/** How lengths are written. */
export interface ScriptOptions {
  /** How many pixels make one of Unity's units: 1 if absent. */
  readonly pixels_per_unit?: number;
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
