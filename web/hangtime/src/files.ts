// Files cross to and from WebAssembly as bytes. They may be large, so each copy is freed at once.

import * as wasm from "../wasm/hangtime.js";
import { bytes } from "./boundary.js";
import type { Files } from "./level-types.js";

export function lendFiles<T>(files: Files, use: (raw: wasm.Files) => T): T {
  const raw = new wasm.Files();
  try {
    for (const [path, contents] of Object.entries(files)) raw.add(path, bytes(contents));
    return use(raw);
  } finally {
    raw.free();
  }
}

export function takeFiles(raw: wasm.Files): Files {
  const files = Object.fromEntries(raw.paths().map((path) => [path, raw.get(path)!]));
  raw.free();
  return files;
}
