import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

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
