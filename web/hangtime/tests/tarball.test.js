import assert from "node:assert/strict";
import { execFileSync, execSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { inFolder } from "./support.js";

const PACKAGE = fileURLToPath(new URL("..", import.meta.url));
const TSC = fileURLToPath(new URL("../../node_modules/typescript/bin/tsc", import.meta.url));

/** The first example of the readme, so that it stays true. */
const [, example] = readFileSync(`${PACKAGE}/README.md`, "utf8").match(/```ts\n(.*?)```/s);

const mistakes = `
  import { Character, Level, Profile, solveJump } from "hangtime";
  // @ts-expect-error
  solveJump({ engine: "quake" });
  // @ts-expect-error
  new Character(Profile.preset(), Level.demo());
  // @ts-expect-error
  Level.demo().raw;`;

const compilerOptions = { strict: true, target: "es2022", module: "nodenext", types: [] };

test("the tarball, installed in an empty folder, type-checks and runs", () => {
  const files = {
    "package.json": JSON.stringify({ type: "module" }),
    "tsconfig.json": JSON.stringify({ compilerOptions }),
    "example.ts": example,
    "mistakes.ts": mistakes,
  };
  inFolder(files, (cwd) => {
    const options = { cwd, encoding: "utf8" };
    const tarball = execSync(`npm pack --silent "${PACKAGE}"`, options).trim();
    execSync(`npm install --offline --no-audit --no-fund ./${tarball}`, options);
    execFileSync(process.execPath, [TSC], { cwd, stdio: "inherit" });
    const promised = [...example.matchAll(/console\.log.*\/\/ (.*\n)/g)].map(([, line]) => line);
    assert.equal(execFileSync(process.execPath, ["example.js"], options), promised.join(""));
  });
});
