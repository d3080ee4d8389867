// Exported GDScript passes the usual linter, whatever the profile and the language.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { test } from "node:test";

import { exported } from "./course.js";
import { plainCases } from "./profiles.js";

const leftOut = { "wall.jump_height": 30, "wall.slide_speed": 50, "dash.speed": 400, "climb.speed": 60, "jump.corner_correction": 4, "jump.delay": 0.05 };

for (const style of ["full", "plain"]) {
  test(`${style} scripts have no lint warning`, () => {
    const scripts = plainCases.flatMap(({ name, profile }) =>
      ["en", "ja"].flatMap((language) => exported(name, { ...profile, ...leftOut }, "godot", `--style=${style}`, `--lang=${language}`).files));
    const { status, stderr } = spawnSync(process.env.GDLINT, scripts, { encoding: "utf8" });
    assert.equal(status, 0, stderr);
  });
}
