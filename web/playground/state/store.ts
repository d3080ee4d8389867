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
      const request = indexedDB.open("hangtime", 1);
      request.addEventListener("upgradeneeded", () => request.result.createObjectStore(TABLE));
      return new Store(await settled(request));
    } catch {
      return undefined;
    }
  }

  get<T>(key: string): Promise<T | undefined> {
    return settled(this.#database.transaction(TABLE).objectStore(TABLE).get(key));
  }

  /** Writes all of the values or none. */
  async put(values: Readonly<Record<string, unknown>>): Promise<void> {
    const transaction = this.#database.transaction(TABLE, "readwrite");
    for (const [key, value] of Object.entries(values)) {
      transaction.objectStore(TABLE).put(value, key);
    }
    // Without this it waits for the page to be idle, and a reload may come first.
    transaction.commit();
    await new Promise((resolve, reject) => {
      transaction.addEventListener("complete", resolve);
      transaction.addEventListener("abort", () => reject(transaction.error));
    });
  }
}

function settled<T>(request: IDBRequest<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    request.addEventListener("success", () => resolve(request.result));
    request.addEventListener("error", () => reject(request.error));
  });
}
