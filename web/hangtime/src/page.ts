// What only the playground needs. The package does not export this file.

import * as wasm from "../wasm/hangtime.js";
import { ask, call, json } from "./boundary.js";
import { takeFiles } from "./files.js";
import { type Language, setLanguage } from "./language.js";
import type { LevelSettings, LevelSource } from "./level-types.js";
import type { Level } from "./level.js";
import { type Preset, Profile } from "./profile.js";
import type { Quantity } from "./values.js";

/** What `hangtime play` or {@link exportGame} put into a page. */
export interface Project {
  readonly mode: "playground" | "game";
  /** Tells the user's projects apart. */
  readonly id: string | null;
  /** Whether `hangtime play --watch` serves the page. */
  readonly is_watched: boolean;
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

/** The name of a `[levels."NAME"]` that applies to this level and to no other of its file. */
export function tableName(level: Level): string {
  return level.raw.table_name();
}

/** What applies to a file or to one of its levels, and the tables that it comes from. */
export function inForce(
  settings: LevelSettings,
  path: string,
  level?: Level,
): { readonly settings: LevelSettings; readonly tables: readonly string[] } {
  return ask(() =>
    wasm.settings_in_force(json(settings), path, level?.name, level?.raw.scene_file()),
  );
}

/** Settings with each place that is in metres turned into pixels. */
export function settingsInPixels(settings: LevelSettings, pixelsPerUnit: number): LevelSettings {
  return ask(() => wasm.settings_in_pixels(json(settings), pixelsPerUnit));
}

export interface ArtImage {
  readonly path: string;
  /** The colour that stands for no colour, as `0xRRGGBB`. */
  readonly key_colour: number | null;
}

export const STAMP_LENGTH = 12;

/**
 * How a Tiled or LDtk level looks in its editor.
 *
 * The stamps go from the back to the front. Each is an image's index, an opacity, the left, top, width
 * and height of a part of that image, and a canvas's six numbers for placing it. A part with no size
 * is the whole image.
 */
export function artOf(level: Level): { images: ArtImage[]; stamps: Float32Array } {
  const raw = call(() => level.raw.art());
  const art = { images: ask<ArtImage[]>(() => raw.images()), stamps: raw.stamps() };
  raw.free();
  return art;
}

/** A ready-made way to move: a preset, or `plain`, which has every aid off. */
export type Start = Preset | "plain";

export function starts(): Start[] {
  return ask(() => wasm.starts());
}

/** A profile moving as `start` does, with its own body, tick rate, integrator and other tables. */
export function withStart(profile: Profile, start: Start): Profile {
  return Profile.wrap(() => profile.raw.with_start(start));
}

/** The start that a profile moves as, if it has not been changed since. */
export function startOf(profile: Profile): Start | undefined {
  return profile.raw.start() as Start | undefined;
}

/** {@link Profile.withKey}, but a third value of the jump pairs with the key that was set last. */
export function withKeyBeside(
  profile: Profile,
  name: string,
  value: Quantity,
  newest: string | undefined,
): Profile {
  return Profile.wrap(() => profile.raw.with_key(name, String(value), newest));
}

/** A profile with one key of an unlock set, or taken out by `null`. */
export function withUnlockKey(
  profile: Profile,
  unlock: string,
  name: string,
  value: Quantity | null,
): Profile {
  return Profile.wrap(() => profile.raw.with_unlock_key(unlock, name, value?.toString()));
}

/** The name under which a spring that the level leaves out takes its `spring_height`. */
export function springWithoutHeight(level: Level): string | undefined {
  return level.raw.spring_without_height();
}

/** The number that was typed for a key, however it is spelled. With a unit, it is in px and seconds. */
export function readTyped(
  profile: Profile,
  name: string,
  text: string,
): { readonly number: number; readonly has_unit: boolean } | null {
  return ask(() => profile.raw.read_typed(name, text));
}

/** How a jump plays, where that is not what its values say. */
export interface Played {
  /** The measured figure for a key, in px or seconds, and the keys that make it differ. */
  readonly bent: Readonly<
    Partial<Record<string, { readonly value: number; readonly causes: readonly string[] }>>
  >;
  /** The longest press that hops no higher than a tap's height, and what a quick finger gets. */
  readonly tap: {
    readonly ticks: number;
    readonly quick_press: readonly [ticks: number, rise: number] | null;
  } | null;
}

export function played(profile: Profile): Played {
  return ask(() => profile.raw.played());
}

/** A profile's `[check]` table. */
export interface CheckTable {
  readonly margin?: Quantity;
  readonly buttons_only?: boolean;
  readonly strict?: boolean;
}

export function checkTable(profile: Profile): CheckTable {
  return ask(() => profile.raw.check_table());
}

export function withCheckTable(profile: Profile, table: CheckTable): Profile {
  return Profile.wrap(() => profile.raw.with_check_table(json(table)));
}

/** Whether a file is a recording of play for {@link fit}, and not a grid of tiles. */
export function isTrace(contents: Uint8Array): boolean {
  return call(() => wasm.is_trace(contents));
}
