// Saved work is an entry that lists its steps. Steps, shelves and groups of files are parts, which
// never change and which entries share. So a change writes little, however large the level is.

import { type Files, type Point, Profile } from "hangtime";
import type { Steps } from "../state/history";
import type { Origin } from "../state/rebase";
import { type Contents, Shelf } from "../state/shelf";
import type { Work } from "../state/work";
import type { Store } from "./store";

const ENTRY = "entry:";
const PART = "part:";
/** Stands for the page's own files, so that corrections carry over to an edited map. */
const OWN_FILES = "own";
/** An entry that another has gone on from is kept for a tab that may still show it. */
const MOST_CONTINUED = 30;

/** One tab's work, from a page's loading to its closing. No other tab ever writes to it. */
export interface Entry {
  readonly id: string;
  readonly project: string;
  /** The `#` part of the link that it was opened by, if any. */
  readonly link: string;
  readonly title: string;
  readonly time: number;
  /** The entry that it went on from, as that was then. */
  readonly parent?: Pick<Entry, "id" | "time">;
  readonly origin: Origin;
  readonly steps: readonly string[];
  readonly present: number;
  /** Every part that it needs. */
  readonly parts: readonly string[];
}

interface SavedStep extends Pick<Work, "recall"> {
  readonly toml: string;
  readonly tileSize: Point;
  readonly shelf: string;
}

interface SavedShelf extends Omit<Contents, "layers"> {
  readonly layers: readonly string[];
}

export function newId(): string {
  return crypto.getRandomValues(new Uint32Array(3)).join("-");
}

export function isContinued(entry: Entry, all: readonly Entry[]): boolean {
  return all.some(({ parent }) => parent?.id === entry.id && parent.time === entry.time);
}

export class Archive {
  readonly #store: Store;
  readonly #ids = new WeakMap<object, string>();
  /** The parts that are in the store, as far as this tab knows. */
  #stored = new Set<string>();

  constructor(store: Store) {
    this.#store = store;
  }

  /** The newest first. */
  async entries(): Promise<Entry[]> {
    return newestFirst(await this.#store.values<Entry>(ENTRY));
  }

  /** Issues the write at once, since a reload may follow. */
  async save(
    heading: Omit<Entry, "steps" | "present" | "parts">,
    { past, present, future }: Steps<Work>,
    ownFiles: Files | undefined,
  ): Promise<void> {
    const parts = new Set<string>();
    const fresh: Record<string, unknown> = {};
    const part = (thing: object, toSave: () => unknown) => {
      const id = this.#ids.get(thing) ?? PART + newId();
      this.#ids.set(thing, id);
      if (!parts.has(id) && !this.#stored.has(id)) fresh[id] = toSave();
      parts.add(id);
      return id;
    };
    const steps = [...past, present, ...future].map((work) => {
      const {
        profile,
        recall,
        shelf: { contents },
      } = work;
      const layers = contents.layers.map((it) =>
        it === ownFiles ? OWN_FILES : part(it, () => it),
      );
      const shelf = part(contents, (): SavedShelf => ({ ...contents, layers }));
      const { tileSize } = profile;
      return part(work, (): SavedStep => ({ toml: profile.toToml(), tileSize, recall, shelf }));
    });
    const entry: Entry = { ...heading, steps, present: past.length, parts: [...parts] };
    this.#stored = parts;
    try {
      await this.#store.put({ ...fresh, [ENTRY + entry.id]: entry });
    } catch (error) {
      for (const id of Object.keys(fresh)) this.#stored.delete(id);
      throw error;
    }
  }

  /** No level is read until its step is shown. */
  async load(entry: Entry, ownFiles: Files | undefined): Promise<Steps<Work>> {
    const parts = await this.#store.get(entry.parts);
    const revived = new Map<string, object>();
    const revive = <Saved, T extends object>(id: string, make: (saved: Saved) => T): T => {
      if (!revived.has(id)) revived.set(id, make(parts.get(id) as Saved));
      return revived.get(id) as T;
    };
    const known = <T extends object>(id: string, thing: T) => {
      this.#ids.set(thing, id);
      return thing;
    };
    const layer = (id: string) =>
      id === OWN_FILES ? (ownFiles ?? {}) : revive(id, (files: Files) => known(id, files));
    const shelf = (id: string) =>
      revive(
        id,
        (saved: SavedShelf) => new Shelf(known(id, { ...saved, layers: saved.layers.map(layer) })),
      );
    const works = entry.steps.map((id) => {
      const { toml, tileSize, recall, shelf: shelfId } = parts.get(id) as SavedStep;
      // Steps with one tuning share it, or undoing a correction would count as retuning.
      const profile = revive(toml + tileSize.join(), () =>
        Profile.parse(toml, undefined, tileSize),
      );
      return known(id, { profile, recall, shelf: shelf(shelfId) });
    });
    for (const id of entry.parts) this.#stored.add(id);
    const [present, ...future] = works.splice(entry.present) as [Work, ...Work[]];
    return { past: works, present, future };
  }

  /**
   * Deletes `unwanted` with all that it went on from, old entries that others have gone on from, and
   * parts that nothing needs. Tells whether the store still has every part that this tab counts on.
   */
  async tidy(unwanted?: Entry): Promise<boolean> {
    const counted = [...this.#stored];
    const kept = await this.#store.sweep<Entry>(ENTRY, PART, (found) => {
      const all = newestFirst(found);
      const gone = all.filter((entry) => isContinued(entry, all)).slice(MOST_CONTINUED);
      for (let entry = unwanted; entry; entry = all.find((it) => isContinued(it, gone.slice(-1)))) {
        gone.push(entry);
      }
      const entries = all.filter((entry) => !gone.some(({ id }) => id === entry.id));
      return new Set(entries.flatMap(({ id, parts }) => [ENTRY + id, ...parts]));
    });
    const lost = counted.filter((id) => !kept.has(id));
    for (const id of lost) this.#stored.delete(id);
    return lost.length === 0;
  }
}

function newestFirst(entries: Entry[]): Entry[] {
  return entries.sort((one, other) => other.time - one.time);
}
