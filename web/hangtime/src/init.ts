import instantiate from "../wasm/hangtime.js";
import { markReady } from "./boundary.js";
import { load } from "./load.js";

/** A compiled `WebAssembly.Module`. It can be posted to a worker. */
export type WasmModule = object;

let loading: Promise<WasmModule> | undefined;

/**
 * Loads the WebAssembly. Wait for it once in each thread, before anything else.
 *
 * @param source - The address or the bytes of `hangtime/hangtime.wasm`, or the module that
 * `init` gave another thread. Without it, the file is found beside the package.
 * @returns The compiled module, so that a worker need not load a second copy.
 */
export function init(source?: string | ArrayBuffer | Uint8Array | WasmModule): Promise<WasmModule> {
  loading ??= start(source).catch((error: unknown) => {
    loading = undefined;
    throw error;
  });
  return loading;
}

async function start(source: string | object | undefined): Promise<WasmModule> {
  const module = await compile(source instanceof URL ? source.href : source);
  await instantiate({ module_or_path: module });
  markReady();
  return module;
}

async function compile(source: string | object | undefined): Promise<WebAssembly.Module> {
  if (source instanceof WebAssembly.Module) return source;
  const bytes = typeof source === "object" ? (source as BufferSource) : await load(source);
  return WebAssembly.compile(bytes);
}
