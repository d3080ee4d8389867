import { HangtimeError } from "hangtime";
import { isPainting } from "../state/level-file";
import { notify, withdraw } from "../state/notices";
import { areSameBytes, isSame } from "../state/plain";
import { attempt, describe } from "../state/problem";
import type { Shelf } from "../state/shelf";
import type { Work, Workbench } from "../state/work";
import { t } from "../text";
import {
  type Arrival,
  isEngineProject,
  shelved,
  sorted,
  thinned,
  underProfile,
  withBodyOf,
} from "./arrival";
import type { Found } from "./gather";
import { extension, fileName, IMAGE, likeliest, likeness } from "./paths";
import { readUseful } from "./reading";

/** Files that are never levels, and that a level may come to use. */
const PART = /\.(ts[xj]|t[xj]|tiled-project|tres|gd|uid|cs|meta|asset)$/i;
/** How many of a folder's levels are tried, in search of one that opens. */
const MOST_TRIED = 10;

/** A level that cannot be opened until more files come. */
interface Waiting {
  readonly arrival: Arrival;
  readonly path: string;
  readonly missing: readonly string[];
}

/** Adds the user's files to the work, and says what became of them. */
export class Library {
  readonly #bench: Workbench;
  #waiting: Waiting | undefined;

  constructor(bench: Workbench) {
    this.#bench = bench;
  }

  /** Takes a profile, levels and their parts as one change. Tells whether any of a level came. */
  async add(arriving: Promise<Found[] | undefined>): Promise<boolean> {
    try {
      const found = await arriving;
      if (!found) return false;
      const known = { ...this.#bench.shelf.value.files, ...this.#waiting?.arrival.files };
      const files = await readUseful(found, known);
      if (Object.keys(files).length === 0) throw new Error(t.value.level.noLevel);
      const arrival = sorted(files, this.#bench.shelf.value, this.#waiting?.missing ?? []);
      return this.#receive(arrival) && Object.keys(arrival.files).length > 0;
    } catch (error) {
      refuse(error);
      return false;
    }
  }

  /** Turns to a file that is on the shelf. */
  show(path: string): void {
    this.#open({ files: {}, levels: [] }, [path]);
  }

  /** Plays and checks the rooms of what is shown as one world, or each alone. */
  join(isJoined: boolean): void {
    const shelf = this.#bench.shelf.value;
    const { value, problem } = attempt(() => (isJoined ? shelf.joined() : shelf.apart()));
    if (value) this.change(value);
    else refuse(problem);
  }

  /** Makes a change that has no field of its own to show a refusal in. */
  change(shelf: Shelf): void {
    try {
      this.#bench.change({ shelf });
    } catch (error) {
      refuse(error);
    }
  }

  #receive(arrival: Arrival): boolean {
    const { files, levels, toml } = arrival;
    const shelf = this.#bench.shelf.value;
    const waiting = this.#waiting;
    const paths = Object.keys(files);
    const isAwaited = (path: string) => waiting?.missing.some((it) => likeness(it, path) > 0);
    const again = likeliest(waiting?.path ?? shelf.contents.path ?? "", levels);
    if (waiting && !again && (levels.length === 0 || paths.some(isAwaited))) {
      const earlier = waiting.arrival;
      const both = {
        files: { ...earlier.files, ...files },
        levels: [...earlier.levels, ...levels],
        toml: toml ?? earlier.toml,
      };
      return this.#open(both, [waiting.path]);
    }
    if (levels.length > 0) {
      return this.#open(arrival, again ? [again] : playableFirst(shelf, arrival));
    }

    // Its name may not show that a file is a level. If it is none, reading it says why.
    const inUse = shelf.file.source.files;
    const stranger = paths.find((it) => !PART.test(it) && !IMAGE.test(it) && !(it in inUse));
    if (stranger && (!stranger.includes("/") || paths.length === 1)) {
      return this.#open({ ...arrival, levels: [stranger] }, [stranger]);
    }
    if (!this.#open(arrival, [undefined])) return false;
    const used = Object.keys(this.#bench.file.value.source.files);
    const isUsed = (path: string) =>
      likeliest(path, used) || (IMAGE.test(path) && shelf.contents.path !== undefined);
    if (paths.length > 0 && !paths.some(isUsed)) {
      notify({ topic: "files", text: () => t.value.level.kept(paths.map(fileName)) });
    }
    return true;
  }

  /** Shows the first of `choices` that opens. A choice of none stays with the file that is shown. */
  #open(arrival: Arrival, choices: readonly (string | undefined)[]): boolean {
    this.#waiting = undefined;
    withdraw("files");
    const errors: unknown[] = [];
    for (const path of choices.slice(0, MOST_TRIED)) {
      try {
        this.#commit(arrival, shelved(this.#bench.shelf.value, arrival, path));
        return true;
      } catch (error) {
        const missing = error instanceof HangtimeError ? error.missing : undefined;
        if (missing && path !== undefined) return this.#wait({ arrival, path, missing });
        errors.push(error);
      }
    }
    refuse(errors[0]);
    return false;
  }

  #commit(arrival: Arrival, shelf: Shelf): void {
    const bench = this.#bench;
    const old = bench.shelf.value;
    const { path } = shelf.contents;
    const isOverwritten = (each: string) =>
      old.contents.paths.includes(each) && !areSameBytes(old.files[each], shelf.files[each]);
    if (!arrival.toml && path !== undefined && isOverwritten(path)) {
      return this.#commitNamesake(old.showing(path), shelf);
    }
    const work = this.#workWith(arrival, shelf);
    // A scene or a map that the shown file uses is a part of it, and no level.
    const { files } = work.shelf.read().source;
    const isPart = (each: string) =>
      each !== path &&
      (/\.(tscn|ldtkl)$/i.test(each) || extension(path ?? "") === "world") &&
      arrival.levels.includes(each) &&
      each in files;
    const paths = work.shelf.contents.paths.filter((each) => !isPart(each));
    const thin = thinned(work.shelf.with({ paths }), arrival);
    const isNew = path !== undefined && !old.contents.paths.includes(path);
    const next = { ...work, shelf: isNew ? thin.joinedIfWorld() : thin };
    const isReplacing = arrival.toml || arrival.levels.some(isEngineProject);
    if (isReplacing) bench.replace(next);
    else bench.change(next);
  }

  #workWith(arrival: Arrival, shelf: Shelf): Work {
    if (arrival.toml) return underProfile(shelf, arrival.toml);
    const { profile, recall, shelf: old } = this.#bench.history.present.value;
    const { path = "" } = shelf.contents;
    const isNew = arrival.levels.includes(path) && !old.contents.paths.includes(path);
    return { shelf, recall, profile: isNew ? withBodyOf(shelf.read().level, profile) : profile };
  }

  /**
   * A file with an open level's name is an edit of it or another level, and nothing says which. One
   * of the same size is taken for an edit, and the user is offered the other choice.
   */
  #commitNamesake(old: Shelf, kept: Shelf): void {
    const { path = "" } = kept.contents;
    const anew = kept.with({ settings: old.forgetting().contents.settings });
    const bounds = attempt(() => kept.read().level.bounds).value;
    const isEdit = isSame(bounds, old.file.level.bounds);
    const work = { ...this.#bench.history.present.value, shelf: isEdit ? kept : anew };
    if (isPainting(path)) this.#bench.replace(work);
    else this.#bench.change(work);
    if (!bounds || isSame(anew.contents.settings, kept.contents.settings)) return;
    const words = () => t.value.level.namesake[isEdit ? "edit" : "other"];
    const { settings } = (isEdit ? anew : kept).contents;
    notify({
      topic: "files",
      text: () => words().text(fileName(path)),
      action: {
        label: () => words().otherwise,
        run: () => this.change(this.#bench.shelf.value.with({ settings })),
      },
    });
  }

  #wait(waiting: Waiting): false {
    const { arrival, path, missing } = waiting;
    const lenient = () =>
      shelved(this.#bench.shelf.value, arrival, path).correctedFile({ allow_missing: true });
    const openAnyway = () => {
      const { problem } = attempt(() => this.#commit(arrival, lenient()));
      if (problem) refuse(problem);
    };
    const canOpen = attempt(() => lenient().read()).value !== undefined;
    this.#waiting = waiting;
    notify({
      topic: "files",
      isBad: true,
      text: () => t.value.level.missing(fileName(path), missing),
      action: canOpen ? { label: () => t.value.notices.openAnyway, run: openAnyway } : undefined,
      onClose: () => (this.#waiting = undefined),
    });
    return false;
  }
}

/** The levels that came, led by one that marks a start. A folder's first map is often its title screen. */
function playableFirst(shelf: Shelf, arrival: Arrival): readonly string[] {
  const { levels } = arrival;
  if (levels.length === 1 || extension(levels[0] ?? "") === "world") return levels;
  const hasStart = (path: string) =>
    attempt(() => shelved(shelf, arrival, path).read().level.start).value;
  const first = levels.slice(0, MOST_TRIED).find(hasStart);
  return first === undefined ? levels : [first, ...levels.filter((path) => path !== first)];
}

function refuse(error: unknown): void {
  const text = () => `${t.value.notices.badFile}\n${describe(error)}`;
  notify({ topic: "files", isBad: true, text });
}
