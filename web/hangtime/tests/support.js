import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const near = (relative) => fileURLToPath(new URL(relative, import.meta.url));

/** The `tsconfig.json` of a strict user. */
export const TSCONFIG = JSON.stringify({
  compilerOptions: { strict: true, target: "es2022", module: "nodenext", types: [] },
});

/** Compiles a folder's TypeScript, and fails with the compiler's complaints. */
export function compile(cwd) {
  const tsc = near("../../node_modules/typescript/bin/tsc");
  const { status, stdout } = spawnSync(process.execPath, [tsc], { cwd, encoding: "utf8" });
  assert.equal(status, 0, stdout);
}

/** Runs `use` in a new folder that holds `files`. */
export function inFolder(files, use) {
  const folder = mkdtempSync(join(tmpdir(), "hangtime-"));
  try {
    for (const [name, contents] of Object.entries(files)) {
      writeFileSync(join(folder, name), contents);
    }
    return use(folder);
  } finally {
    rmSync(folder, { recursive: true });
  }
}

/** What the command line prints with `--json`. */
export function commandLineIn(cwd, args) {
  assert.ok(process.env.HANGTIME_BIN, "set HANGTIME_BIN, or run `cargo xtask test web`");
  const options = { cwd, encoding: "utf8", maxBuffer: 2 ** 28 };
  const { status, stdout, stderr } = spawnSync(
    process.env.HANGTIME_BIN,
    [...args, "--json"],
    options,
  );
  assert.ok([0, 1, 3].includes(status), stderr);
  return JSON.parse(stdout);
}

/** {@link commandLineIn} a folder that holds `files`. */
export function commandLine(args, files = {}) {
  return inFolder(files, (folder) => commandLineIn(folder, args));
}

/** Options as the flags of the same names. */
export function flags(options) {
  return Object.entries(options).map(([name, value]) => `--${name.replaceAll("_", "-")}=${value}`);
}

/** Asserts that `action` throws a `HangtimeError` with these fields. */
export function refuses(action, fields) {
  assert.throws(action, { name: "HangtimeError", ...fields });
}
