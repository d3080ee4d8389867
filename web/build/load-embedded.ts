import { XzReadableStream } from "xz-decompress";

/** Stands in for the package's own `load`: the page carries its WebAssembly, compressed. */
export function load(): Promise<BufferSource> {
  const base64 = document.getElementById("hangtime-wasm")?.textContent ?? "";
  const compressed = Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));
  const stream = new XzReadableStream(new Blob([compressed]).stream());
  return new Response(stream).arrayBuffer();
}
