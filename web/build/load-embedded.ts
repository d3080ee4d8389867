import { XzReadableStream } from "xz-decompress";
import { embedded } from "./septets.js";

/** Stands in for the package's own `load`: the page carries its WebAssembly, compressed. */
export function load(): Promise<BufferSource> {
  return new Response(new XzReadableStream(embedded("hangtime-wasm"))).arrayBuffer();
}
