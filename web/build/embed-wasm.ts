import { readFileSync } from "node:fs";
import type { Plugin } from "vite";
import { encode } from "./septets.js";

/** `hangtime_app::export::page` fills this with a level and a profile. */
const SLOT = '<script type="application/json" id="hangtime-project">{}</script>';

/** Puts the WebAssembly that `cargo xtask web` packed into the page, and the slot for a project. */
export function embedWasm(packedPath: string): Plugin {
  return {
    name: "embed-wasm",
    transformIndexHtml(html) {
      const wasm = encode(readFileSync(packedPath));
      const body = `<script type="application/x-xz" id="hangtime-wasm">${wasm}</script>`;
      // The charset must lie in the first 1,024 bytes, and the slot before any script.
      const charset = /<meta charset[^>]*>/i;
      if (!charset.test(html)) throw new Error("index.html needs a <meta charset>");
      return html.replace(charset, `$&\n${SLOT}`).replace("</body>", () => `${body}\n</body>`);
    },
  };
}
