// What only the playground needs. The package does not export this file.

import * as wasm from "../wasm/hangtime.js";
import { ask, call, json } from "./boundary.js";
import { takeFiles } from "./files.js";
import { type Language, setLanguage } from "./language.js";
import type { LevelSource } from "./level-types.js";
import type { Level } from "./level.js";
import type { Key, Profile } from "./profile.js";

/** What `hangtime play` or {@link exportGame} put into a page. */
export interface Project {
  readonly mode: "playground" | "game";
  /** The text of a `hangtime.toml`, unless the built-in profile is meant. */
  readonly profile: string | null;
  /** Absent for the demo level. */
  readonly level: LevelSource | null;
}

/** Reads the text of a page's `#hangtime-project` element. */
export function readProject(text: string): Project {
  const raw = call(() => new wasm.Project(text));
  const project = ask<Project>(() => raw.summary());
  const files = takeFiles(raw.files());
  raw.free();
  return { ...project, level: project.level && { ...project.level, files } };
}

/**
 * A level and a profile as a playable game in one file.
 *
 * @param page - The playground's own HTML.
 * @param format - `zip` holds the page as `index.html`, as game-hosting sites ask.
 */
export function exportGame(
  page: string,
  level: Level,
  profile: Profile,
  format: "html" | "zip",
): Uint8Array {
  return call(() => wasm.export_game(page, level.raw, profile.raw, format));
}

/** Words messages for the page: with its `labels` for options and keys, and with no flag. */
export function speakAsPage(language: Language, labels: Readonly<Record<string, string>>): void {
  setLanguage(language);
  call(() => wasm.speak_as_page(json(labels)));
}

/** A profile's warnings in the language that is in force, which may not be the one it was made in. */
export function warningsOf(profile: Profile): string[] {
  return call(() => profile.raw.warnings());
}

/** The level of a file that the command takes when none is named. */
export function mainLevel(levels: readonly [Level, ...Level[]]): Level {
  return levels.find((level) => level.raw.is_main()) ?? levels[0];
}

/** The number that was typed for a key, however it is spelled, unless it has a unit or is none. */
export function plainNumber(typed: string, key: Key): number | undefined {
  return call(() => wasm.plain_number(typed, key.name));
}
