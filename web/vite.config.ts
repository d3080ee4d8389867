import { fileURLToPath } from "node:url";
import { defineConfig } from "vite";
import { viteSingleFile } from "vite-plugin-singlefile";
import { packPage } from "./build/pack-page.js";

const path = (relative: string) => fileURLToPath(new URL(relative, import.meta.url));

export default defineConfig({
  root: path("playground"),
  resolve: {
    alias: {
      "hangtime/page": path("hangtime/src/page.ts"),
      hangtime: path("hangtime/src/index.ts"),
      "./load.js": path("build/load-embedded.ts"),
    },
  },
  plugins: [
    viteSingleFile(),
    packPage({
      wasm: path("hangtime/wasm/hangtime_bg.wasm.xz"),
      unpacker: path("build/unpack.ts"),
    }),
  ],
  build: { outDir: path("dist"), emptyOutDir: true, modulePreload: false },
});
