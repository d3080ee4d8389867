import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { build, type Plugin } from "vite";
import { encode } from "./septets.js";

/** `hangtime_app::export::page` fills this with a level and a profile. */
const SLOT = '<script type="application/json" id="hangtime-project">{}</script>';
const CHARSET = /<meta charset[^>]*>/i;
const SCRIPT = /<script type="module"[^>]*>(.+?)<\/script>/s;

interface Parts {
  /** The WebAssembly, as `cargo xtask web` has compressed it. */
  readonly wasm: string;
  /** The program that unpacks the page's script, and runs it. */
  readonly unpacker: string;
}

/** Puts the WebAssembly and the slot for a project into the page, and compresses its script. */
export function packPage({ wasm, unpacker }: Parts): Plugin {
  return {
    name: "pack-page",
    enforce: "post",
    transformIndexHtml(html) {
      // The charset must lie in the first 1,024 bytes, and the slot before any script.
      if (!CHARSET.test(html)) throw new Error("index.html needs a <meta charset>");
      const packed = element("wasm", "x-xz", readFileSync(wasm));
      return html.replace(CHARSET, `$&\n${SLOT}`).replace("</body>", () => `${packed}\n</body>`);
    },
    generateBundle: {
      // After the plug-in that puts the script into the page.
      order: "post",
      async handler(_, { "index.html": page }) {
        if (page?.type !== "asset") throw new Error("the build has no index.html");
        const starter = `<script type="module">${await bundled(unpacker)}</script>`;
        const packed = (_tag: string, code: string) =>
          `${element("script", "gzip", gzipSync(code, { level: 9 }))}\n${starter}`;
        page.source = String(page.source).replace(SCRIPT, packed);
      },
    },
  };
}

function element(name: string, type: string, bytes: Uint8Array): string {
  return `<script type="application/${type}" id="hangtime-${name}">${encode(bytes)}</script>`;
}

async function bundled(input: string): Promise<string> {
  const options = { write: false, modulePreload: false, rolldownOptions: { input } };
  const built = await build({ configFile: false, logLevel: "warn", build: options });
  if (!("output" in built)) throw new Error(`${input} did not give one bundle`);
  return built.output[0].code;
}
