/** How every WebAssembly file begins. */
const WASM_MAGIC = [0x00, 0x61, 0x73, 0x6d];

/** Where Vite's development server keeps its bundles of packages, without their other files. */
const VITE_BUNDLE = /(?<=\/node_modules\/)\.vite\/.*/;

function ownFile(): string | URL {
  const bundle = import.meta.url;
  return VITE_BUNDLE.test(bundle)
    ? bundle.replace(VITE_BUNDLE, "hangtime/wasm/hangtime_bg.wasm")
    : new URL("../wasm/hangtime_bg.wasm", import.meta.url);
}

/** The bytes at `url`, or those of the package's own WebAssembly file. */
export async function load(url?: string): Promise<BufferSource> {
  const source = url ?? ownFile();
  // Asked for at run time, so that a bundler never sees an import of Node's modules.
  const files = globalThis.process?.getBuiltinModule?.("node:fs/promises");
  if (files && String(source).startsWith("file:")) {
    return new Uint8Array(await files.readFile(new URL(source)));
  }
  const response = await fetch(source);
  if (!response.ok) {
    throw new Error(`${source} gave status ${response.status}; pass init() the file's address`);
  }
  const bytes = await response.arrayBuffer();
  // A development server answers an unknown address with the site's own page.
  if (!WASM_MAGIC.every((byte, at) => byte === new Uint8Array(bytes)[at])) {
    throw new WebAssembly.CompileError(
      `${source} is not WebAssembly; pass init() the address of hangtime/hangtime.wasm, or in ` +
        `Vite add "hangtime" to optimizeDeps.exclude`,
    );
  }
  return bytes;
}
