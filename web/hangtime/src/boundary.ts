// Structured values cross to and from WebAssembly as JSON, and so do its errors.

import { HangtimeError } from "./error.js";

let isReady = false;

export function markReady(): void {
  isReady = true;
}

/** Runs a call into WebAssembly, and turns a refusal into a {@link HangtimeError}. */
export function call<T>(action: () => T): T {
  if (!isReady) throw new Error("hangtime is not loaded yet: `await init()` first");
  try {
    return action();
  } catch (thrown) {
    if (typeof thrown !== "string") throw thrown;
    const { message, ...place } = JSON.parse(thrown) as { message: string };
    throw Object.assign(new HangtimeError(message), place);
  }
}

/** {@link call}, for an answer in JSON. */
export function ask<T>(action: () => string): T {
  return JSON.parse(call(action)) as T;
}

/** JSON in which NaN and the infinities stay visible: `null` would read as "not given". */
export function json(value: unknown): string {
  return JSON.stringify(value ?? null, (_, item: unknown) =>
    typeof item === "number" && !Number.isFinite(item) ? String(item) : item,
  );
}

export function bytes(contents: string | Uint8Array | ArrayBuffer): Uint8Array {
  if (typeof contents === "string") return new TextEncoder().encode(contents);
  // An ArrayBuffer has no `length`, and would cross as an empty file.
  if (contents instanceof ArrayBuffer) return new Uint8Array(contents);
  if (ArrayBuffer.isView(contents)) return contents;
  throw new TypeError(
    "a file is a string or a Uint8Array; give parsed JSON to JSON.stringify first",
  );
}
