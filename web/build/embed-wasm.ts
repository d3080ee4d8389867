import { readFileSync } from "node:fs";
import { xz } from "@napi-rs/lzma";
import type { Plugin } from "vite";

/** `hangtime_app::export::page` fills this with a level and a profile. */
const SLOT = '<script type="application/json" id="hangtime-project">{}</script>';

/** Puts the compressed WebAssembly into the page, and the slot for a project. */
export function embedWasm(wasmPath: string): Plugin {
  return {
    name: "embed-wasm",
    transformIndexHtml(html) {
      // A quarter smaller than gzip, which is the best that browsers unpack by themselves.
      const wasm = xz.compressSync(readFileSync(wasmPath)).toString("base64");
      const body = `<script type="application/x-xz" id="hangtime-wasm">${wasm}</script>`;
      // The charset must lie in the first 1,024 bytes, and the slot before any script.
      const charset = /<meta charset[^>]*>/i;
      if (!charset.test(html)) throw new Error("index.html needs a <meta charset>");
      return html.replace(charset, `$&\n${SLOT}`).replace("</body>", `${body}\n</body>`);
    },
  };
}
