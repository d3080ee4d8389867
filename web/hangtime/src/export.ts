import * as wasm from "../wasm/hangtime.js";
import { ask, call, json } from "./boundary.js";
import { takeFiles } from "./files.js";
import type { LevelSource } from "./level-types.js";
import type { Level } from "./level.js";
import type { Profile } from "./profile.js";
import type { TextFile } from "./values.js";

/** An engine that {@link exportScripts} writes for. */
export type ScriptTarget = "godot" | "unity" | "phaser" | "js";

/** How lengths are written. */
export interface ScriptOptions {
  /** How many pixels make one of Unity's units. */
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

/**
 * A level and a profile as a playable game in one file.
 *
 * @param page - The HTML of a page that `hangtime play` wrote.
 * @param format - `zip` holds the page as `index.html`, as game-hosting sites ask.
 */
export function exportGame(
  page: string,
  level: Level,
  profile: Profile,
  format: "html" | "zip" = "html",
): Uint8Array<ArrayBuffer> {
  return call(() => wasm.export_game(page, level.raw, profile.raw, format)) as Uint8Array<ArrayBuffer>;
}

/**
 * What `hangtime play` or {@link exportGame} put into a page.
 *
 * @internal
 */
export interface Project {
  readonly mode: "playground" | "game";
  /** The text of a `hangtime.toml`, unless the built-in profile is meant. */
  readonly profile: string | null;
  /** Absent for the demo level. */
  readonly level: LevelSource | null;
}

/**
 * Reads the text of a page's `#hangtime-project` element.
 *
 * @internal
 */
export function readProject(text: string): Project {
  const raw = call(() => new wasm.Project(text));
  const project = ask<Project>(() => raw.summary());
  const files = takeFiles(raw.files());
  raw.free();
  return { ...project, level: project.level && { ...project.level, files } };
}
