const TABLE = "work";

/** Values that outlive the page. IndexedDB, because a level can be larger than `localStorage` allows. */
export class Store {
  readonly #database: IDBDatabase;

  private constructor(database: IDBDatabase) {
    this.#database = database;
  }

  /** Gives nothing where the browser forbids storage. */
  static async open(): Promise<Store | undefined> {
    try {
      // A higher version would lock out the pages that earlier releases wrote.
      const request = indexedDB.open("hangtime", 1);
      request.addEventListener("upgradeneeded", () => request.result.createObjectStore(TABLE));
      return new Store(await settled(request));
    } catch {
      return undefined;
    }
  }

  async get(keys: readonly string[]): Promise<Map<string, unknown>> {
    const table = this.#table("readonly");
    const entry = async (key: string) => [key, await settled<unknown>(table.get(key))] as const;
    return new Map(await Promise.all(keys.map(entry)));
  }

  keys(prefix: string): Promise<string[]> {
    return keysIn(this.#table("readonly"), prefix);
  }

  values<T>(prefix: string): Promise<T[]> {
    return settled(this.#table("readonly").getAll(startingWith(prefix)));
  }

  /** Writes all of the values or none. */
  async put(values: Readonly<Record<string, unknown>>): Promise<void> {
    const table = this.#table("readwrite");
    for (const [key, value] of Object.entries(values)) table.put(value, key);
    await committed(table);
  }

  /**
   * Deletes each key with either prefix that `choose` does not keep, and gives those that are left.
   * It is handed the values with the first prefix. No other tab writes in between.
   */
  async sweep<T>(
    prefix: string,
    otherPrefix: string,
    choose: (values: T[]) => ReadonlySet<string>,
  ): Promise<Set<string>> {
    const table = this.#table("readwrite");
    const kept = choose(await settled(table.getAll(startingWith(prefix))));
    const keys = [...(await keysIn(table, prefix)), ...(await keysIn(table, otherPrefix))];
    for (const key of keys) if (!kept.has(key)) table.delete(key);
    await committed(table);
    return new Set(keys.filter((key) => kept.has(key)));
  }

  #table(mode: IDBTransactionMode): IDBObjectStore {
    return this.#database.transaction(TABLE, mode).objectStore(TABLE);
  }
}

function startingWith(prefix: string): IDBKeyRange {
  return IDBKeyRange.bound(prefix, `${prefix}\uffff`);
}

function keysIn(table: IDBObjectStore, prefix: string): Promise<string[]> {
  return settled(table.getAllKeys(startingWith(prefix))) as Promise<string[]>;
}

function committed({ transaction }: IDBObjectStore): Promise<unknown> {
  // Without this it waits for the page to be idle, and a reload may come first.
  transaction.commit();
  return new Promise((resolve, reject) => {
    transaction.addEventListener("complete", resolve);
    transaction.addEventListener("abort", () => reject(transaction.error));
  });
}

function settled<T>(request: IDBRequest<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    request.addEventListener("success", () => resolve(request.result));
    request.addEventListener("error", () => reject(request.error));
  });
}
