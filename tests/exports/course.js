// One small level, the runs that are played on it, and what hangtime's own controller makes of them.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

const TOLERANCE = 0.1;
const [TILE, COLUMNS, ROWS] = [16, 64, 27];

/** Each is left, top, width and height in px: a floor, a shelf, a wall and a ceiling. Arcade tunnels through a thinner floor. */
export const boxes = [[0, 368, 1024, 64], [0, 304, 320, 64], [896, 0, 16, 368], [784, 320, 48, 16]];

const scratch = mkdtempSync(join(tmpdir(), "hangtime-exports-"));
process.on("exit", () => rmSync(scratch, { recursive: true }));

/** A new folder that is removed at the end. */
export function folder(name) {
  mkdirSync(join(scratch, name), { recursive: true });
  return join(scratch, name);
}

export function hangtime(dir, ...args) {
  assert(process.env.HANGTIME_BIN, "run this with `cargo xtask test`, or set HANGTIME_BIN");
  return JSON.parse(execFileSync(process.env.HANGTIME_BIN, [...args, "--json"], { cwd: dir, stdio: "pipe" }));
}

export function grid() {
  const isSolid = (x, y) => boxes.some(([left, top, width, height]) => x >= left && x < left + width && y >= top && y < top + height);
  const row = (y) => Array.from({ length: COLUMNS }, (_, x) => (isSolid(x * TILE, y * TILE) ? "#" : ".")).join("");
  return Array.from({ length: ROWS }, (_, y) => row(y)).join("\n");
}

/** Plays steps of `[ticks, buttons]` through our controller, after a wait in which an engine finds the floor. */
function play(dir, start, plan) {
  const steps = [[3, ""], ...plan].filter(([ticks]) => ticks > 0);
  const text = steps.map((step) => step.join(" ")).join("; ");
  const { ticks } = hangtime(dir, "run", "level.txt", "--start", start.join(), "--inputs", text);
  return { start, inputs: inputsOf(steps), wanted: ticks.slice(1) };
}

function runs(dir, profile) {
  const ticks = (seconds) => Math.round(seconds * profile.tick_rate);
  const [floor, shelf, rest] = [[520, 368], [290.3, 304], [ticks(1.5), ""]];
  const tickOf = (event, run) => run.wanted.findIndex(({ events }) => events.includes(event)) + 1 - 3;
  const full = play(dir, floor, [[ticks(3), "jump"]]);
  const walk = play(dir, shelf, [[ticks(1.5), "right"]]);
  const coyote = (late) => {
    const wait = tickOf("ledge", walk) + ticks(profile["jump.coyote_time"]) - 1 + late;
    return play(dir, shelf, [[wait, "right"], [ticks(0.5), "right jump"], rest]);
  };
  const buffer = (early) => {
    const press = tickOf("land", full) + 1 - ticks(profile["jump.buffer_time"]) - early;
    return play(dir, floor, [[press - 1, "jump"], [1, ""], [ticks(1.5), "jump"]]);
  };
  return {
    "a full jump": full,
    "a tap": play(dir, floor, [[1, "jump"], rest]),
    "a half-held jump": play(dir, floor, [[ticks(0.17), "jump"], rest]),
    "air jumps": play(dir, floor, [[ticks(0.3), "jump"], [1, ""], [ticks(0.45), "jump"], [1, ""], [2, "jump"], rest]),
    "a run and a stop": play(dir, floor, [[ticks(0.8), "right"], rest]),
    "a running jump and a turn": play(dir, floor, [[ticks(0.3), "right"], [ticks(0.3), "right jump"], [ticks(0.1), "jump"], [ticks(0.7), "left"], [ticks(0.3), ""]]),
    "a walk off a ledge": walk,
    "the last tick of coyote time": coyote(0),
    "one tick after coyote time": coyote(1),
    "the first tick of the buffer": buffer(0),
    "one tick before the buffer": buffer(1),
    "a wall": play(dir, [870, 368], [[ticks(1), "right"], [ticks(0.2), "left"], [ticks(0.2), ""]]),
    "a ceiling": play(dir, [808, 368], [[ticks(1), "jump"]]),
  };
}

/** Exports a profile into a folder of its own. */
export function exported(name, profile, target, ...flags) {
  const dir = folder([target, name, ...flags].join("-"));
  const lines = Object.entries(profile).map(([key, value]) => `${key} = ${JSON.stringify(value)}\n`);
  writeFileSync(join(dir, "hangtime.toml"), lines.join(""));
  const { files, warnings } = hangtime(dir, "export", target, "--out", ".", "--force", ...flags);
  const size = [profile["body.width"], profile["body.height"]];
  return { dir, files: files.map((file) => join(dir, file)), warnings, rate: profile.tick_rate, size };
}

/** Exports a profile that the script covers wholly, and plays the runs that it must match. */
export function prepare(name, profile, target, ...flags) {
  const script = exported(name, profile, target, ...flags);
  assert.deepEqual(script.warnings, []);
  writeFileSync(join(script.dir, "level.txt"), grid());
  return { ...script, runs: runs(script.dir, profile) };
}

/** Imports an exported module. */
export function load({ dir }, file) {
  writeFileSync(join(dir, "package.json"), '{ "type": "module" }');
  return import(pathToFileURL(join(dir, file)));
}

/** One input a tick, from steps of `[ticks, buttons]`. */
export function inputsOf(steps) {
  const input = (held) => ({ axis: held.includes("right") - held.includes("left"), jump: held.includes("jump") });
  return steps.flatMap(([count, held]) => Array(count).fill(input(held)));
}

/** Holds the top of a path of feet, which starts at rest, to the height that was asked for. */
export function reaches(context, path, height) {
  const rise = path[0][1] - Math.min(...path.map(([, y]) => y));
  assert(Math.abs(rise - height) <= TOLERANCE, `it rises ${rise}, not ${height}`);
  context.diagnostic(`off by ${Math.abs(rise - height).toPrecision(2)} px`);
}

/** Holds each run's `[x, y]` of the feet, tick by tick, against our controller's. Reports the widest gap. */
export function compare(context, course, paths) {
  let widest = 0;
  Object.entries(course.runs).forEach(([name, { wanted }], run) => {
    assert.equal(paths[run].length, wanted.length, name);
    wanted.forEach(({ x, y }, tick) => {
      const gap = Math.hypot(paths[run][tick][0] - x, paths[run][tick][1] - y);
      assert(gap <= TOLERANCE, `${name}, tick ${tick + 1}: at ${paths[run][tick]}, not ${x},${y}`);
      widest = Math.max(widest, gap);
    });
  });
  context.diagnostic(`widest gap: ${widest.toPrecision(2)} px`);
}
