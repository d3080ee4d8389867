import type { LevelSource } from "hangtime";
import type { Store } from "./store";
import { type OpenFile, openFile, profileFor, type Work } from "./work";

/** A place for saved work. Each project and each shared link has its own, so none overwrites another. */
export class Slot {
  readonly name: string;
  readonly #store: Store;
  #savedFile: OpenFile | undefined;

  /** @param origin - The text of what the work began from. */
  constructor(store: Store, origin: string) {
    this.#store = store;
    this.name = fingerprint(origin);
  }

  async load(): Promise<Work | undefined> {
    const toml = await this.#store.get<string>(`${this.name}/profile`);
    const saved = await this.#store.get<{ source: LevelSource; index: number }>(
      `${this.name}/level`,
    );
    if (toml === undefined || saved === undefined) return undefined;
    const file = openFile(saved.source, saved.index);
    return { profile: profileFor(file.level, toml), file };
  }

  /** The level is written only when it has changed, as this runs at every move of a slider. */
  async save({ profile, file }: Work): Promise<void> {
    const level = { source: file.source, index: file.levels.indexOf(file.level) };
    const isNew = file !== this.#savedFile;
    this.#savedFile = file;
    try {
      await this.#store.put({
        [`${this.name}/profile`]: profile.toToml(),
        ...(isNew && { [`${this.name}/level`]: level }),
      });
    } catch (error) {
      this.#savedFile = undefined;
      throw error;
    }
  }
}

/** The length and the 32-bit FNV-1a hash. */
function fingerprint(text: string): string {
  let hash = 0x811c9dc5;
  for (let index = 0; index < text.length; index++) {
    hash = Math.imul(hash ^ text.charCodeAt(index), 0x01000193);
  }
  return `${text.length}-${(hash >>> 0).toString(16)}`;
}
