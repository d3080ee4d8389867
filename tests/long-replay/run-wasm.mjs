// Prints what the native program's `main` prints. Usage: node run-wasm.mjs long-replay.wasm
import { readFile } from "node:fs/promises";

const { instance } = await WebAssembly.instantiate(await readFile(process.argv[2]));
const hash = (edition, restores) =>
  BigInt.asUintN(64, instance.exports.replay_hash(edition, restores))
    .toString(16)
    .padStart(16, "0");
for (const edition of [0, 1]) console.log(hash(edition, 0), hash(edition, 1));
