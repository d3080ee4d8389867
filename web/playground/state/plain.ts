// Comparing and merging plain data, as TOML and JSON hold it.

type Table = Readonly<Record<string, unknown>>;

function isTable(value: unknown): value is Table {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

export function isSame(one: unknown, other: unknown): boolean {
  if (!isTable(one) || !isTable(other)) return JSON.stringify(one) === JSON.stringify(other);
  return Object.keys({ ...one, ...other }).every((key) => isSame(one[key], other[key]));
}

/** The entries of a table that pass a test. */
export function only<T extends object>(table: T, isKept: (key: string) => boolean): T {
  return Object.fromEntries(Object.entries(table).filter(([key]) => isKept(key))) as T;
}

/** A table without the entries that say nothing. */
export function pruned<T extends object>(table: T): T {
  const isBlank = (value: unknown) =>
    value === undefined || (isTable(value) && Object.keys(value).length === 0);
  return only(table, (key) => !isBlank((table as Table)[key]));
}

/**
 * What both sides made of `base`. Where both changed a value, theirs is taken. But their dropping a
 * value, or bringing one back as it was last `seen`, does not undo my change to it: a file that is
 * caught half written does both.
 */
export function merged<T>(base: T | undefined, mine: T, theirs: T, seen?: T): T {
  if (isSame(base, theirs)) return mine;
  if (isSame(base, mine)) return theirs;
  if (!isTable(mine) && !isTable(theirs)) {
    return theirs === undefined || (base === undefined && isSame(seen, theirs)) ? mine : theirs;
  }
  const at = (table: unknown, key: string) => (isTable(table) ? table[key] : undefined);
  const entries = Object.keys({ ...(mine as Table), ...(theirs as Table) }).map((key) => [
    key,
    merged(at(base, key), at(mine, key), at(theirs, key), at(seen, key)),
  ]);
  return pruned(Object.fromEntries(entries)) as T;
}

export function areSameBytes(one: Content | undefined, other: Content | undefined): boolean {
  if (one === undefined || other === undefined || one === other) return one === other;
  const [these, those] = [bytesOf(one), bytesOf(other)];
  return these.length === those.length && these.every((byte, at) => byte === those[at]);
}

type Content = string | Uint8Array;

export function bytesOf(content: Content): Uint8Array {
  return typeof content === "string" ? new TextEncoder().encode(content) : content;
}

export function textOf(content: Content): string {
  return typeof content === "string" ? content : new TextDecoder().decode(content);
}
