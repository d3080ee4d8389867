// The C# on .NET, built for netstandard2.1 against stubs of Unity's API. Unity itself is not run.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { after, test } from "node:test";

import { boxes, compare, exported, folder, hangtime, inputsOf, prepare, reaches } from "./course.js";
import { startDriver } from "./planck.js";
import { plainCases, profiles } from "./profiles.js";
import { scenes } from "./scenes.js";

const UNIT = 32;
const SCALE = `--pixels-per-unit=${UNIT}`;
const DRIVER = "Driver/bin/Debug/net8.0/Driver.dll";

const project = folder("dotnet");
cpSync(new URL("dotnet", import.meta.url), project, { recursive: true });

function dotnet(args, input) {
  const run = spawnSync(process.env.DOTNET, args, { cwd: project, input, encoding: "utf8" });
  assert.equal(run.status, 0, `${run.error ?? ""}${run.stdout}${run.stderr}`);
  return run.stdout;
}

/** Adds an export to the project. A namespace for each lets one build serve them all. */
function include(name, script, unit = UNIT) {
  for (const file of script.files) {
    writeFileSync(join(project, "Scripts", `${name}.${basename(file)}`), `namespace ${name} {\n${readFileSync(file, "utf8")}}\n`);
  }
  return { ...script, name, unit };
}

const courses = Object.entries(profiles).map(([name, profile]) => include(name, prepare(name, profile, "unity", SCALE)));
const plainScripts = plainCases.map(({ name, profile, height }) => ({
  ...include(`simple_${name}`, exported(name, profile, "unity", SCALE, "--style=plain", "--lang=ja")),
  height,
}));
const unscaled = [
  ["PlatformerBody2D", include("unscaled", exported("unscaled", profiles.plain, "unity", "--lang=ja"), 16)],
  ["PlatformerBody2D", include("pixels", exported("pixels", profiles.plain, "unity", "--pixels-per-unit=1"), 1)],
  ["PlayerMovement", include("simple_pixels", exported("pixels", profiles.plain, "unity", "--pixels-per-unit=1", "--style=plain"), 1)],
];

test("the scripts compile with no warning: outside Unity, in Unity 2021 and 2022, and in Unity 6 with the Input System", () => {
  const build = (what, ...symbols) => dotnet(["build", "--disable-build-servers", "-warnaserror", what, `-p:DefineConstants=${symbols.join("%3B")}`]);
  build("Scripts");
  build("Scripts", "UNITY_5_3_OR_NEWER", "ENABLE_LEGACY_INPUT_MANAGER");
  build("Driver", "UNITY_5_3_OR_NEWER", "UNITY_6000_0_OR_NEWER", "ENABLE_INPUT_SYSTEM");
});

for (const course of courses) {
  test(`${course.name} moves on .NET as in hangtime`, (context) => {
    const { name, rate, size, unit, runs } = course;
    const job = { name, rate, size, boxes, unit, runs: Object.values(runs) };
    compare(context, course, JSON.parse(dotnet([DRIVER, "motor"], JSON.stringify(job))));
  });
}

let driver;
after(() => driver?.stop());

function play(script, component, scene, setup = {}) {
  driver ??= startDriver(process.env.DOTNET, [DRIVER, "component"], project);
  return driver.play({ add: `${script.name}.${component}`, ...setup }, script, scene);
}

const FLOOR = [-400, 0, 1600, 64];
const jump = { solids: [FLOOR], start: [0, -1], inputs: inputsOf([[60, ""], [200, "jump"]]) };
const rising = (path) => path.slice(59);
const [body2d] = courses;

for (const script of plainScripts) {
  test(`${script.name} jumps its height on Planck`, async (context) => {
    reaches(context, rising(await play(script, "PlayerMovement", jump)), script.height);
  });
}

for (const [component, script] of unscaled) {
  test(`${script.name} jumps its height in spite of Unity's speed limit`, async (context) => {
    assert.match(script.warnings.join(), /100/);
    reaches(context, rising(await play(script, component, jump, { timestep: 1 / 60 })), 56);
  });
}

for (const scene of scenes.filter(({ slopes }) => !slopes)) {
  test(`on Planck, the body ${scene.name}`, async () => scene.check(await play(body2d, "PlatformerBody2D", scene, { timestep: 1 / 60 })));
}

test("the body crosses a hill and never snags, on the composite collider that its header asks for", async () => {
  assert.match(readFileSync(body2d.files[1], "utf8"), /^\/\/.*CompositeCollider2D/m);
  const outline = [[-50, 16], [900, 16], [900, 0], [300, 0], [220, -80], [130, -80], [50, 0], [-50, 0]];
  const path = await play(body2d, "PlatformerBody2D", { solids: [], outline, start: [0, -1], inputs: inputsOf([[30, ""], [180, "right"]]) }, { timestep: 1 / 60 });
  assert(path.at(-1)[0] > 0.95 * 3 * profiles.plain["run.speed"], `it ends at ${path.at(-1)}`);
});

/** A minute in which the direction and the jump button each change at random, in a room with ledges. */
function ordinaryPlay() {
  let seed = 7;
  const random = (count) => (seed = (seed * 48271) % 2147483647) % count;
  const steps = [[10, ""]];
  for (let ticks = 0; ticks < 3000; ticks += steps.at(-1)[0]) {
    steps.push([4 + random(30), `${["left", "", "right"][random(3)]} ${["jump", ""][random(2)]}`.trim()]);
  }
  const solids = [FLOOR, [-400, -300, 32, 300], [400, -300, 32, 300], [-368, -32, 160, 32], [150, -40, 120, 12]];
  return { solids, start: [0, -1], inputs: inputsOf(steps) };
}

test("the recorder changes nothing, and its trace of ordinary play on Planck gives the player's jump and run", async (context) => {
  const [player] = plainScripts;
  const scene = ordinaryPlay();
  const path = await play(player, "PlayerMovement", scene, { recorder: `${body2d.name}.TraceRecorder` });
  assert.deepEqual(path, await play(player, "PlayerMovement", scene));

  const rows = readFileSync(join(project, "trace-1.csv"), "utf8").trim().split("\n").slice(2);
  assert.equal(rows.length, path.length - 1);
  for (const [index, row] of rows.entries()) {
    const [, x, y] = row.split(",").map(Number);
    assert(Math.hypot(x * UNIT - path[index][0], y * UNIT + path[index][1]) < 0.001, row);
  }

  const { error } = hangtime(project, "fit", "trace-1.csv", "--y-up", "--out", "fitted.toml");
  writeFileSync(join(project, "flat.txt"), ".S.\n###");
  const { ticks } = hangtime(project, "run", "flat.txt", "--profile", "fitted.toml", "--tile-size", "4", "--inputs", "100 jump");
  const height = UNIT * (ticks[0].y - Math.min(...ticks.map(({ y }) => y)));
  context.diagnostic(`the fit is off by ${error * UNIT} px, and jumps ${height} px for ${player.height}`);
  assert(error * UNIT < 0.5 && Math.abs(height - player.height) < 0.5);
});

/** Where a body that starts at the origin is after a second, in Unity's units with y up. */
async function afterASecond(component, setup) {
  const scene = { solids: [], start: [0, 0], inputs: inputsOf([[50, ""]]) };
  const [x, y] = (await play(plainScripts[0], component, scene, setup)).at(-1);
  return [x, -y].map((pixels) => Math.round((100 * pixels) / UNIT) / 100 + 0);
}

test("a projectile flies at its angle, or hits its target on time", async () => {
  assert.deepEqual(await afterASecond("Projectile2D"), [7.07, 2.07]);
  assert.deepEqual(await afterASecond("Projectile2D", { target: [-6, 2] }), [-6, 2]);
});

test("gravity pulls down, is turned, and is switched off", async () => {
  assert.deepEqual(await afterASecond("CustomGravity2D"), [0, -5]);
  assert.deepEqual(await afterASecond("CustomGravity2D", { turn: 90 }), [5, 0]);
  assert.deepEqual(await afterASecond("CustomGravity2D", { toggle: true }), [0, 0]);
});
