import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import type { Plugin } from "vite";

/**
 * Puts the compressed WebAssembly into the page, with the two elements that
 * `hangtime_report::page` looks for: the mark of a playground, and the slot for a project.
 */
export function embedWasm(wasmPath: string): Plugin {
  return {
    name: "embed-wasm",
    transformIndexHtml(html) {
      const wasm = gzipSync(readFileSync(wasmPath), { level: 9 }).toString("base64");
      const head = [
        '<meta name="generator" content="hangtime playground">',
        '<script type="application/json" id="hangtime-project">{}</script>',
      ];
      const body = `<script type="application/gzip" id="hangtime-wasm">${wasm}</script>`;
      // Straight after the charset, which must lie within the first 1,024 bytes.
      const charset = /<meta charset[^>]*>/i;
      if (!charset.test(html)) throw new Error("index.html needs a <meta charset>");
      return html.replace(charset, `$&\n${head.join("\n")}`).replace("</body>", `${body}\n</body>`);
    },
  };
}
