// Prints what the native program's `main` prints. Usage: node run-wasm.mjs long-replay.wasm
import { readFile } from "node:fs/promises";

const { instance } = await WebAssembly.instantiate(await readFile(process.argv[2]));
const hash = (restores) =>
  BigInt.asUintN(64, instance.exports.replay_hash(restores)).toString(16).padStart(16, "0");
console.log(hash(0), hash(1));
