// Every operation that the package and the command share, through both. The inputs are chosen to
// have warnings and findings, since those are what a front end could add or lose by itself.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import * as hangtime from "hangtime";
import { commandLine, commandLineIn, flags, inFolder } from "./support.js";

const { Level, Profile } = hangtime;
await hangtime.init();

/** It has a rounded time, a key that does nothing, and a key that no script implements. */
const TUNING = `
  body = { width = 12, height = 14 }
  jump = { gravity = 900, time_to_apex = 0.31, air_jump_height = 9, slope_inheritance = 1 }
  run.speed = 120`;

/** It has no start, an unknown character, pickups behind a gap, and a forbidden place in reach. */
const GRID = "..X.!.............oo.G\n######........########";

const FILES = { "hangtime.toml": TUNING, "gap.txt": GRID };
const profile = Profile.parse(TUNING);
const [level] = Level.read({ path: "gap.txt", files: FILES });

const withoutGraph = ({ graph: _graph, ...report }) => report;

function calculator(command, solve, options) {
  return [withoutGraph(solve(options)), commandLine([command, ...flags(options)])];
}

function scripts(target) {
  const written = inFolder(FILES, (folder) => {
    const { files, warnings } = commandLineIn(folder, ["export", target]);
    return { files: files.map((name) => readFileSync(join(folder, name), "utf8")), warnings };
  });
  const { files, warnings } = hangtime.exportScripts(target, profile);
  return [{ files: files.map(({ text }) => text), warnings }, written];
}

const capped = { gravity: 980, engine: "box2d2" };
const jump = { height: "3 tiles", airtime: 0.71, run_speed: 90, pixels_per_unit: 16 };
const slide = { friction: 0.9, to_tick_rate: 144 };
const move = { from: [10, 20], speed: 100, angle: 30, time: "45 ticks" };

/** Each gives the package's answer and the command's. */
const OPERATIONS = {
  ...Object.fromEntries(
    hangtime
      .engines()
      .map(({ name }) => [
        `jump in ${name}`,
        () => calculator("jump", hangtime.solveJump, { ...jump, engine: name }),
      ]),
  ),
  throw: () => calculator("throw", hangtime.solveThrow, { ...capped, speed: 500, angle: 40 }),
  aim: () => calculator("throw", hangtime.aim, { ...capped, speed: 50, target: [200, 40] }),
  "throw in 3D": () =>
    calculator("throw", hangtime.solveVectorThrow, { velocity: [3, 8, 4], engine: "unity-3d" }),
  "aim in 3D": () =>
    calculator("throw", hangtime.aimVector, {
      target: [3, 1, 4],
      gravity: [0, 0, -9.81],
      engine: "unity-3d",
    }),
  point: () => calculator("point", hangtime.solvePoint, move),
  speed: () => [
    withoutGraph(hangtime.convertSpeed("4 px/frame", slide)),
    commandLine(["speed", "4 px/frame", ...flags(slide)]),
  ],
  level: () => [level.report(profile), commandLine(["level", "gap.txt"], FILES).levels[0]],
  fit: () => {
    const text = readFileSync(new URL("../../../docs/samples/trace.csv", import.meta.url), "utf8");
    return [
      hangtime.fit([{ name: "trace.csv", text }], { body: [12, 14] }),
      commandLine(["fit", "trace.csv", "--body=12x14"], { "trace.csv": text }),
    ];
  },
  run: () => [
    hangtime.run(level, profile, "30 right; 20 right jump"),
    commandLine(["run", "gap.txt", "--inputs", "30 right; 20 right jump"], FILES),
  ],
  check: () => [
    hangtime.check(level, profile, { min_window: 4 }),
    commandLine(["check", "gap.txt", "--map", "--min-window=4"], FILES).levels[0],
  ],
  ...Object.fromEntries(
    ["godot", "unity", "phaser", "js"].map((target) => [`export ${target}`, () => scripts(target)]),
  ),
};

/** The exact curve needs no rounding, and the other two have no `warnings` field. */
const NEVER_WARN = ["jump in exact", "point", "speed"];

for (const [name, ask] of Object.entries(OPERATIONS)) {
  test(`${name} has the same answer in the package and the command`, () => {
    const [ours, commands] = ask();
    assert.deepEqual(ours, commands);
    if (!NEVER_WARN.includes(name)) assert.notDeepEqual(ours.warnings, []);
    if (name === "check") assert.ok(ours.findings.length > 2 && ours.goal.advice);
  });
}

test("a check has the same answer in Japanese", (context) => {
  hangtime.setLanguage("ja");
  context.after(() => hangtime.setLanguage("en"));
  const ours = hangtime.check(level, profile);
  assert.deepEqual(ours, commandLine(["check", "gap.txt", "--map", "--lang=ja"], FILES).levels[0]);
  assert.match(ours.goal.reason, /足りません/);
});
