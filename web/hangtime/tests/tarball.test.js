import assert from "node:assert/strict";
import { execFileSync, execSync } from "node:child_process";
import { cpSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { commandLineIn, compile, inFolder, near, TSCONFIG } from "./support.js";

const read = (relative) => readFileSync(near(relative), "utf8");

const examplesIn = (page) => [...read(page).matchAll(/```ts\n(.*?)```/gs)].map(([, code]) => code);

/** Each page's examples as one program. A comment after `console.log` is what it must print. */
const programs = {
  readme: examplesIn("../README.md").join(""),
  manual: examplesIn("../../../docs/javascript.md").join(""),
};

const mistakes = `
  import { Character, Level, Profile, solveJump } from "hangtime";
  // @ts-expect-error
  solveJump({ engine: "quake" });
  // @ts-expect-error
  new Character(Profile.preset(), Level.demo());
  // @ts-expect-error
  Level.demo().raw;`;

const fetchFromDisk = `
  import { readFileSync } from "node:fs";
  globalThis.fetch = async (path) => new Response(readFileSync(path));`;

test("the tarball, installed in an empty folder, type-checks and runs the docs' examples", () => {
  const files = {
    "package.json": JSON.stringify({ type: "module" }),
    "tsconfig.json": TSCONFIG,
    "readme.ts": programs.readme,
    "manual.ts": programs.manual,
    "mistakes.ts": mistakes,
    "fetch.js": fetchFromDisk,
    "cave.tmx": read("../../../docs/samples/cave.tmx"),
  };
  inFolder(files, (cwd) => {
    const options = { cwd, encoding: "utf8" };
    const tarball = execSync(`npm pack --silent "${near("..")}"`, options).trim();
    execSync(`npm install --offline --no-audit --no-fund ./${tarball}`, options);
    compile(cwd);
    commandLineIn(cwd, ["init"]);

    for (const [name, code] of Object.entries(programs)) {
      const promised = [...code.matchAll(/console\.log.*\/\/ (.*\n)/g)].map(([, line]) => line);
      const printed = execFileSync(
        process.execPath,
        ["--import=./fetch.js", `${name}.js`],
        options,
      );
      assert.equal(printed, promised.join(""));
    }
  });
});

test("the loader finds the WebAssembly from the folder to which Vite 7 moves it", () => {
  inFolder({ "package.json": "{}" }, (cwd) => {
    cpSync(near("../wasm"), `${cwd}/node_modules/hangtime/wasm`, { recursive: true });
    cpSync(near("../dist/load.js"), `${cwd}/node_modules/.vite/deps/hangtime.mjs`);
    const program = `import("./node_modules/.vite/deps/hangtime.mjs")
      .then(({ load }) => load())
      .then((bytes) => console.log(WebAssembly.validate(bytes)))`;
    const printed = execFileSync(process.execPath, ["--eval", program], { cwd, encoding: "utf8" });
    assert.equal(printed, "true\n");
  });
});
