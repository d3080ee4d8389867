import { XzReadableStream } from "xz-decompress";
import { decode } from "./septets.js";

/** Stands in for the package's own `load`: the page carries its WebAssembly, compressed. */
export function load(): Promise<BufferSource> {
  const compressed = decode(document.getElementById("hangtime-wasm")?.textContent ?? "");
  const stream = new XzReadableStream(new Blob([compressed]).stream());
  return new Response(stream).arrayBuffer();
}
