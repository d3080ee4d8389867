// The GDScript on a CharacterBody2D in headless Godot 4, steered through the input map.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { copyFileSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { boxes, compare, prepare } from "./course.js";
import { profiles } from "./profiles.js";

for (const [name, profile] of Object.entries(profiles)) {
  test(`${name} moves in Godot as in hangtime`, (context) => {
    const course = prepare(name, profile, "godot");
    const { dir, rate, size, runs } = course;
    copyFileSync(new URL("godot/driver.gd", import.meta.url), join(dir, "driver.gd"));
    writeFileSync(join(dir, "project.godot"), `[physics]\ncommon/physics_ticks_per_second=${rate}\n`);
    writeFileSync(join(dir, "course.json"), JSON.stringify({ boxes, size, runs: Object.values(runs) }));

    const flags = ["--headless", "--path", dir, "--fixed-fps", String(rate), "--script", "driver.gd"];
    // Godot writes under the home folder, so it gets one of its own.
    const env = { ...process.env, HOME: dir, XDG_DATA_HOME: dir, XDG_CONFIG_HOME: dir, XDG_CACHE_HOME: dir };
    const godot = spawnSync(process.env.GODOT4, [...flags, "--quit-after", "20000"], { env, encoding: "utf8" });
    assert(godot.status === 0 && !godot.stderr.includes("SCRIPT ERROR"), godot.stderr?.slice(0, 2000));
    compare(context, course, JSON.parse(readFileSync(join(dir, "paths.json"), "utf8")));
  });
}
