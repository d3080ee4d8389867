// The GDScript on a CharacterBody2D in headless Godot 4, steered through the input map.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { copyFileSync, readFileSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { test } from "node:test";

import { boxes, compare, exported, inputsOf, prepare, reaches } from "./course.js";
import { plainCases, profiles } from "./profiles.js";
import { scenes } from "./scenes.js";

/** The path of each run, in a project of this tick rate. */
function play({ dir, files, rate, size }, runs, projectRate = rate) {
  copyFileSync(new URL("godot/driver.gd", import.meta.url), join(dir, "driver.gd"));
  writeFileSync(join(dir, "project.godot"), `[physics]\ncommon/physics_ticks_per_second=${projectRate}\n`);
  const course = { script: `res://${basename(files[0])}`, size, runs: runs.map((run) => ({ solids: boxes, ...run })) };
  writeFileSync(join(dir, "course.json"), JSON.stringify(course));

  const flags = ["--headless", "--path", dir, "--fixed-fps", String(rate), "--script", "driver.gd"];
  // Godot writes under the home folder, so it gets one of its own.
  const env = { ...process.env, HOME: dir, XDG_DATA_HOME: dir, XDG_CONFIG_HOME: dir, XDG_CACHE_HOME: dir };
  const godot = spawnSync(process.env.GODOT4, [...flags, "--quit-after", "20000"], { env, encoding: "utf8" });
  assert(godot.status === 0 && !godot.stderr.includes("SCRIPT ERROR"), godot.stderr?.slice(0, 2000));
  return JSON.parse(readFileSync(join(dir, "paths.json"), "utf8"));
}

for (const [name, profile] of Object.entries(profiles)) {
  test(`${name} moves in Godot as in hangtime`, (context) => {
    const course = prepare(name, profile, "godot");
    compare(context, course, play(course, Object.values(course.runs)));
  });
}

test("in Godot, the body", async (context) => {
  const paths = play(exported("scenes", profiles.plain, "godot"), scenes);
  for (const [index, { name, check }] of scenes.entries()) await context.test(name, () => check(paths[index]));
});

for (const { name, profile, height } of plainCases) {
  test(`the plain script for ${name} jumps its height in a new project`, (context) => {
    const script = exported(name, profile, "godot", "--style=plain", "--lang=ja");
    const [path] = play(script, [{ start: [520, 368], inputs: inputsOf([[10, ""], [2 * script.rate, "jump"]]) }], 60);
    reaches(context, path.slice(9), height);
  });
}

test("the plain script for a loop in Godot's own order moves as in hangtime", (context) => {
  const course = prepare("template", profiles.template, "godot", "--style=plain");
  // The script leaves the margin at Godot's default, which would use up the tolerance.
  const script = readFileSync(course.files[0], "utf8");
  writeFileSync(course.files[0], `${script}\nfunc _init() -> void:\n\tsafe_margin = 0.01\n`);
  compare(context, course, play(course, Object.values(course.runs)));
});
