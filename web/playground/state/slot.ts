import type { Files, LevelSource } from "hangtime";
import { attempt } from "./problem";
import type { Store } from "./store";
import { areSameFiles, type OpenFile, openFile, profileFor, type Work } from "./work";

interface SavedLevel extends Omit<LevelSource, "files"> {
  /** Absent while they are the page's own, so that corrections carry over to an edited map. */
  readonly files?: Files;
  readonly index: number;
}

/** A place for saved work. Each project and each shared link has its own, so none overwrites another. */
export class Slot {
  readonly #name: string;
  readonly #store: Store;
  readonly #pagesFile: OpenFile;
  #savedFile: OpenFile | undefined;

  constructor(store: Store, name: string, pagesFile: OpenFile) {
    this.#store = store;
    this.#name = name;
    this.#pagesFile = pagesFile;
  }

  async load(): Promise<Work | undefined> {
    const toml = await this.#store.get<string>(`${this.#name}/profile`);
    const saved = await this.#store.get<SavedLevel>(`${this.#name}/level`);
    if (toml === undefined || saved === undefined) return undefined;
    const { index, files, ...rest } = saved;
    const read = (from: Files) => openFile({ ...rest, files: from }, index);
    // Corrections may no longer suit the page's level, and must not cost the tuning.
    const own = () => attempt(() => read(this.#pagesFile.source.files)).value ?? this.#pagesFile;
    const file = files ? read(files) : own();
    const recall = await this.#store.get<Work["recall"]>(`${this.#name}/recall`);
    return { profile: profileFor(file.level, toml), file, recall };
  }

  /** The level is written only when it has changed, as this runs at every move of a slider. */
  async save({ profile, file, recall }: Work): Promise<void> {
    const isNew = file !== this.#savedFile;
    this.#savedFile = file;
    try {
      await this.#store.put({
        [`${this.#name}/profile`]: profile.toToml(),
        [`${this.#name}/recall`]: recall,
        ...(isNew && { [`${this.#name}/level`]: this.#toSave(file) }),
      });
    } catch (error) {
      this.#savedFile = undefined;
      throw error;
    }
  }

  #toSave({ source, levels, level }: OpenFile): SavedLevel {
    const files = areSameFiles(source, this.#pagesFile.source) ? undefined : source.files;
    return { ...source, files, index: levels.indexOf(level) };
  }
}
