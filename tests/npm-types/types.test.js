// Holds the package's type declarations to those of the commit that HANGTIME_BASELINE names.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { fileURLToPath } from "node:url";

import { breaks } from "./compare.js";
import { declare } from "./declarations.js";

const baseline = process.env.HANGTIME_BASELINE;
assert(baseline, "run this with `cargo xtask test semver-npm`, or set HANGTIME_BASELINE");

const sources = fileURLToPath(new URL("../../web/hangtime/src", import.meta.url));
const git = (...args) => execFileSync("git", args, { cwd: sources, encoding: "utf8" });

function declarationsOf(paths, read) {
  const modules = paths.filter((path) => path.endsWith(".ts"));
  return declare(new Map(modules.map((path) => [`/${path.replaceAll("\\", "/")}`, read(path)])));
}

const released = declarationsOf(git("ls-tree", "-r", "--name-only", baseline).split("\n"), (path) => git("show", `${baseline}:./${path}`));

/** The breaks that come of replacing one piece of the released declarations. */
function breaksOfEdit(file, piece, replacement) {
  const text = released.get(`/${file}.d.ts`);
  assert(text.includes(piece), `${file} lacks ${piece}`);
  return breaks(released, new Map(released).set(`/${file}.d.ts`, text.replace(piece, replacement)));
}

test("a program that type-checked against the release still does", () => {
  const current = declarationsOf(readdirSync(sources, { recursive: true }), (path) => readFileSync(join(sources, path), "utf8"));
  assert.deepEqual(breaks(released, current), []);
});

const harmful = {
  "a removed function": ["index", "formatInputs, ", "", "formatInputs is gone"],
  "a removed type": ["index", "Quantity, ", "", "Quantity is gone"],
  "a removed method": ["character", "free(): void;", "", "Character.free is gone"],
  "a removed setter": ["character", "set profile(profile: Profile);", "", "Character.profile can no longer be set"],
  "a removed field of an answer": ["export", "readonly warnings:", "readonly notes:", "exportScripts().warnings is gone"],
  "a removed option": ["export", "pixels_per_unit?", "scale?", "ScriptOptions.pixels_per_unit is gone"],
  "a removed name of a union": ["character", ' | "spring"', "", 'Character.step()[] lost the name "spring"'],
  "a narrowed argument of a method": ["character", "string | readonly Input[]", "string", "Character.predict(inputs) was readonly Input[], and is string"],
  "a narrowed field of an argument": ["values", "Quantity = number | string", "Quantity = number", "Profile.with(changes)[] was string, and is null"],
  "an argument that is now required": ["character", "position?:", "position:", "Character needs more arguments"],
  "a new option that is required": ["input", "readonly left?", "readonly id: number; readonly left?", "formatInputs(inputs)[].id is now required"],
  "an answer that may now be null": ["profile", "toToml(): string", "toToml(): string | null", "Profile.toToml() was string, and is null"],
  "a new type parameter with another default": ["values", "TextFile {\n    readonly name: string", "TextFile<N = 0> { readonly name: N", "TextFile.name was string, and is 0"],
  "a changed field deep in an answer": ["values", "text: string", "text: number", "exportScripts().files[].text was string, and is number"],
};
for (const [name, [file, piece, replacement, complaint]] of Object.entries(harmful)) {
  test(`${name} is found`, () => {
    const found = breaksOfEdit(file, piece, replacement);
    assert(found.includes(complaint), found.join("\n"));
  });
}

const harmless = {
  "a new method": ["character", "free(): void;", "free(): void; teleport(): void;"],
  "a new field of an answer": ["export", "readonly warnings:", "readonly notes: string; readonly warnings:"],
  "a new name of a union": ["character", ' | "spring"', ' | "spring" | "swim"'],
  "a new optional argument": ["profile", "toToml()", "toToml(language?: string)"],
  "a new type parameter with a default": ["values", "TextFile {\n    readonly name: string", "TextFile<N = string> { readonly name: N"],
  "a widened argument": ["export", "pixels_per_unit?: number", "pixels_per_unit?: number | string"],
};
for (const [name, edit] of Object.entries(harmless)) {
  test(`${name} is allowed`, () => assert.deepEqual(breaksOfEdit(...edit), []));
}
