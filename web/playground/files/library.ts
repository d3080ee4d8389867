import { signal } from "@preact/signals";
import { type Files, HangtimeError, Level, type Profile } from "hangtime";
import { describe } from "../state/problem";
import { openFile, profileFor, type Workbench } from "../state/work";
import { t } from "../text";
import type { Found } from "./gather";

const PROFILE = /\.toml$/i;
/** What is worth reading in a folder, which also holds art, sound and code. */
const WORTH_READING =
  /(\.(tm[xj]|ts[xj]|t[xj]|json|xml|ldtkl?|[ct]sv|txt|map|lvl)|\/hangtime\.toml)$/i;
const LARGEST_FILE = 256 * 2 ** 20;

/** The files that have been opened in this visit, so that a map and its tileset may come separately. */
export class Library {
  /** The paths of those that hold levels. */
  readonly paths = signal<readonly string[]>([]);
  readonly problem = signal<string | undefined>();
  readonly #bench: Workbench;
  #files: Files = {};
  /** A level that waits for a file that it refers to. */
  #waiting: string | undefined;

  constructor(bench: Workbench) {
    this.#bench = bench;
  }

  /** Opens the profile and the level among some files, as one change. Resolves with whether any was a level's. */
  async add(arriving: Promise<Found[]>): Promise<boolean> {
    try {
      const found = await arriving;
      if (found.length === 0) return false;
      this.problem.value = undefined;
      const wanted = found.filter(({ path }) => !path.includes("/") || WORTH_READING.test(path));
      const read = await Promise.all(wanted.map(contentsOf));
      const toml = read
        .filter(([path]) => PROFILE.test(path))
        .sort(([a], [b]) => a.length - b.length)[0];
      const others = read.filter(([path]) => !PROFILE.test(path));
      if (read.length === 0) throw new Error(t.value.level.noLevel);

      const profile = toml && profileFor(this.#bench.level.value, toml[1], toml[0]);
      if (others.length > 0) this.#addLevels(Object.fromEntries(others), profile);
      else if (profile) this.#useProfile(profile);
      return others.length > 0;
    } catch (error) {
      this.#refuse(error);
      return false;
    }
  }

  show(path: string): void {
    try {
      this.problem.value = undefined;
      this.#open(path, this.#bench.profile.value);
    } catch (error) {
      this.#refuse(error);
    }
  }

  #addLevels(files: Files, profile = this.#bench.profile.value): void {
    const { source } = this.#bench.file.value;
    const levels = Level.find(files);
    this.#files = { ...source.files, ...this.#files, ...files };
    this.paths.value = [...new Set([...levels, ...this.paths.value])];
    const isUsed = Object.keys(files).some((path) => path in source.files);
    // With no level to be found, reading the first file says what is wrong with it.
    const path = levels[0] ?? this.#waiting ?? (isUsed ? source.path : Object.keys(files)[0]);
    if (path !== undefined) this.#open(path, profile);
  }

  #open(path: string, profile: Profile): void {
    const { source, levels, level } = this.#bench.file.value;
    // A file that is dropped again, after an edit, keeps its corrections.
    const isAgain = path === source.path && profile === this.#bench.profile.value;
    const settings = isAgain ? source.settings : profile.level;
    try {
      const file = openFile(
        { path, files: this.#files, settings },
        isAgain ? levels.indexOf(level) : 0,
      );
      this.#bench.change({ profile, file });
      this.#waiting = undefined;
    } catch (error) {
      if (error instanceof HangtimeError && error.missing?.length) this.#waiting = path;
      throw error;
    }
  }

  /** Its `[level]` table is for the user's own level, so it waits if none has been opened. */
  #useProfile(profile: Profile): void {
    const { source } = this.#bench.file.value;
    const applies = Object.keys(profile.level).length > 0 && this.paths.value.includes(source.path);
    this.#bench.change({
      profile,
      ...(applies && { file: openFile({ ...source, settings: profile.level }) }),
    });
  }

  #refuse(error: unknown): void {
    const lacksFiles = error instanceof HangtimeError && error.missing?.length;
    this.problem.value = lacksFiles ? t.value.level.missing(error.missing ?? []) : describe(error);
  }
}

async function contentsOf({ path, file }: Found): Promise<[path: string, contents: Uint8Array]> {
  if (file.size > LARGEST_FILE) throw new Error(t.value.level.tooLarge(path));
  return [path, new Uint8Array(await file.arrayBuffer())];
}
