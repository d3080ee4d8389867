import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { engines, init, Profile } from "hangtime";
import { event_names } from "../wasm/hangtime.js";

await init();

function membersOf(union, file) {
  const declarations = readFileSync(new URL(`../dist/${file}.d.ts`, import.meta.url), "utf8");
  const [, members] = declarations.match(new RegExp(`type ${union} =([^;]*);`));
  return new Set(members.split("|").map((member) => JSON.parse(member)));
}

test("the unions of names are those that the WebAssembly has", () => {
  assert.deepEqual(
    membersOf("EngineName", "calculators/engine"),
    new Set(engines().map(({ name }) => name)),
  );
  assert.deepEqual(membersOf("Preset", "profile"), new Set(Profile.presets()));
  assert.deepEqual(membersOf("Unit", "profile"), new Set(Profile.keys().map(({ unit }) => unit)));
  assert.deepEqual(membersOf("CharacterEvent", "character"), new Set(event_names(2 ** 32 - 1)));
});

test("the package exports these names, which no release may take away", async () => {
  const classes = ["Character", "Clock", "HangtimeError", "Level", "Profile"];
  const calculators = ["aim", "convertSpeed", "engines", "solveJump", "solvePoint", "solveThrow"];
  const others = ["check", "exportScripts", "formatInputs", "init", "parseInputs", "run"];
  const exported = Object.keys(await import("hangtime"));
  assert.deepEqual(new Set(exported), new Set([...classes, ...calculators, ...others]));
});
