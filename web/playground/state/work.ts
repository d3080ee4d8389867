import { computed } from "@preact/signals";
import { Level, type LevelSettings, type LevelSource, Profile } from "hangtime";
import { mainLevel } from "hangtime/page";
import type { Recall } from "../tune/recall";
import { History } from "./history";

export const PAINTED_PATH = "painted.txt";

/** The side of a tile in px, unless something says otherwise. */
const USUAL_TILE = 16;

/** A level's file as it was read, and the level in it that is shown. */
export interface OpenFile {
  readonly source: LevelSource;
  readonly levels: readonly Level[];
  readonly level: Level;
}

/** All that undo steps through, and that is saved. */
export interface Work {
  readonly profile: Profile;
  readonly file: OpenFile;
  readonly recall?: Recall;
}

/** Shows the level at `index`, or else the one that the command line would take. */
export function openFile(source: LevelSource, index = -1): OpenFile {
  const levels = Level.read(source);
  // Of a whole dropped folder, keep only what these levels were read from.
  const files = Object.fromEntries(levels.flatMap((level) => Object.entries(level.source().files)));
  const level = levels[index] ?? mainLevel(levels);
  return { source: { ...source, files }, levels, level };
}

export function openDemo(): OpenFile {
  const level = Level.demo();
  return { source: level.source(), levels: [level], level };
}

/** Whether two sources that {@link openFile} gave differ in nothing but their settings. */
export function areSameFiles(one: LevelSource, other: LevelSource): boolean {
  const areEqual = (bytes: string | Uint8Array, others: string | Uint8Array = "") =>
    bytes instanceof Uint8Array &&
    bytes.length === others.length &&
    bytes.every((byte, at) => byte === others[at]);
  const files = Object.entries(one.files);
  return one.path === other.path && files.every(([path, it]) => areEqual(it, other.files[path]));
}

/** A profile's `[level]` table is about the user's own levels, and never about this one. */
export function isDemo({ source }: OpenFile): boolean {
  return areSameFiles(source, openDemo().source);
}

export function profileFor(level: Level, toml: string | Uint8Array, name?: string): Profile {
  return Profile.parse(toml, name, level.tileSize);
}

/** Works out the profile's tiles for the level, unless they already are the level's. */
export function fitted({ profile, file, recall }: Work): Work {
  const isFitted = profile.tileSize.join() === file.level.tileSize.join();
  return { file, recall, profile: isFitted ? profile : profile.withTileSize(file.level.tileSize) };
}

/** The work in hand. A change that is refused throws, and changes nothing. */
export class Workbench {
  readonly history: History<Work>;
  readonly profile = computed(() => this.history.present.value.profile);
  readonly file = computed(() => this.history.present.value.file);
  readonly level = computed(() => this.file.value.level);

  /** The tuning before this one, if there was one on tiles of this size. */
  readonly previousProfile = computed(() => {
    const profile = this.profile.value;
    const previous = this.history.past.value.findLast((work) => work.profile !== profile)?.profile;
    return previous?.tileSize.join() === profile.tileSize.join() ? previous : undefined;
  });

  constructor(work: Work) {
    this.history = new History(work);
  }

  change(changes: Partial<Work>, gesture?: string): void {
    this.history.push(fitted({ ...this.history.present.value, ...changes }), gesture);
  }

  /** Reads the level again with some of its settings changed. */
  correct(changes: LevelSettings): void {
    const { source, levels, level } = this.file.value;
    const settings = { ...source.settings, ...changes };
    this.change({ file: openFile({ ...source, settings }, levels.indexOf(level)) });
  }

  /**
   * The tuning as a `hangtime.toml`, with the corrections to the level as its `[level]` table. That
   * also states tiles of an unusual size, since `hangtime export` has no level to take it from.
   */
  toToml(): string {
    const [profile, file] = [this.profile.value, this.file.value];
    if (isDemo(file)) return profile.toToml();
    const { tileSize } = file.level;
    const isUsual = tileSize.every((side) => side === USUAL_TILE);
    return profile
      .withLevel({ ...file.source.settings, ...(!isUsual && { tile_size: tileSize }) })
      .toToml();
  }
}
