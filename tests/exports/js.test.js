// The plain module on a box mover, and the Phaser module in real Arcade physics.

import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";

import { boxes, compare, prepare } from "./course.js";
import { profiles, randomProfile } from "./profiles.js";

// Phaser's entry point needs a browser; its physics does not.
const require = createRequire(import.meta.url);
const arcade = join(dirname(require.resolve("phaser/package.json")), "src/physics/arcade");
const [World, Body, StaticBody] = ["World", "Body", "StaticBody"].map((name) => require(join(arcade, name)));

const TOUCHING = 1e-5;

function load({ dir }, file) {
  writeFileSync(join(dir, "package.json"), '{ "type": "module" }');
  return import(pathToFileURL(join(dir, file)));
}

/** Moves a box along x (0) or y (1) as far as it can, and tells whether it then touches something. */
function sweep(body, axis, sign, distance) {
  const other = 1 - axis;
  const isBeside = (box) => box[other] < body[other] + body[other + 2] - TOUCHING && box[other] + box[other + 2] > body[other] + TOUCHING;
  const gap = (box) => (sign > 0 ? box[axis] - body[axis] - body[axis + 2] : body[axis] - box[axis] - box[axis + 2]);
  const free = Math.min(...boxes.filter(isBeside).map(gap).filter((space) => space > -TOUCHING));
  body[axis] += sign * Math.min(distance, free);
  return free < distance + TOUCHING;
}

async function inNode(context, name, profile) {
  const course = prepare(name, profile, "js");
  const { PlatformerMotor } = await load(course, "platformer.js");
  const [width, height] = course.size;
  const paths = Object.values(course.runs).map(({ start: [x, y], inputs }) => {
    const [motor, body] = [new PlatformerMotor(), [x - width / 2, y - height, width, height]];
    let contacts = {};
    return inputs.map((input) => {
      const { side, rise, fall } = motor.step(1 / course.rate, input, contacts);
      const ceiling = sweep(body, 1, -1, rise);
      const wall = side && Math.sign(side) * sweep(body, 0, Math.sign(side), Math.abs(side));
      contacts = { ceiling, wall, floor: sweep(body, 1, 1, fall) };
      return [body[0] + width / 2, body[1] + height];
    });
  });
  compare(context, course, paths);
}

/** A world whose own gravity the script must ignore, and a body with its feet at `start`. */
function arcadeWorld({ rate, size: [width, height] }, [x, y]) {
  const world = new World({ sys: { scale: { width: 800, height: 600 } } }, { gravity: { y: 300 }, fps: rate });
  const body = new Body(world).setSize(width, height, false);
  body.position.set(x - width / 2, y - height);
  world.add(body);
  for (const [left, top, boxWidth, boxHeight] of boxes) {
    const solid = new StaticBody(world);
    solid.position.set(left, top);
    world.add(Object.assign(solid, { width: boxWidth, height: boxHeight }));
    world.addCollider(body, solid);
  }
  return { world, body };
}

/** The path of one run, on a display that shows a frame for every `ticksPerFrame` physics steps. */
function playArcade(ArcadePlatformer, course, { start, inputs }, ticksPerFrame) {
  const { world, body } = arcadeWorld(course, start);
  const path = [];
  // Each step plans the next, so the input goes in just before the script hears of it.
  world.on("worldstep", () => {
    const { axis, jump } = inputs[path.length] ?? inputs[0];
    player.control(axis, jump);
    path.push([body.x + body.width / 2, body.bottom]);
  });
  const player = new ArcadePlatformer(body);
  while (path.length <= inputs.length) {
    world.update(0, (1000 / course.rate) * ticksPerFrame);
    world.postUpdate();
  }
  return path.slice(1, inputs.length + 1);
}

for (const [name, profile] of Object.entries(profiles)) {
  test(`${name} moves in Node as in hangtime`, (context) => inNode(context, name, profile));

  test(`${name} moves in Phaser as in hangtime, on any display`, async (context) => {
    const course = prepare(name, profile, "phaser");
    const { ArcadePlatformer } = await load(course, "arcade-platformer.js");
    for (const ticksPerFrame of [1, 60 / 144, 3]) {
      const paths = Object.values(course.runs).map((run) => playArcade(ArcadePlatformer, course, run, ticksPerFrame));
      compare(context, course, paths);
    }
  });
}

for (let seed = 0; seed < Number(process.env.SEEDS ?? 30); seed++) {
  test(`random profile ${seed} moves in Node as in hangtime`, (context) => inNode(context, seed, randomProfile(seed)));
}

test("Phaser keeps a press between two steps, and lets go of a destroyed body", async () => {
  const course = prepare("pressed", profiles.plain, "phaser");
  const { ArcadePlatformer } = await load(course, "arcade-platformer.js");
  const { world, body } = arcadeWorld(course, [520, 368]);
  const player = new ArcadePlatformer(body);
  const step = (ticks) => Array.from({ length: ticks }, () => (world.singleStep(), 368 - body.bottom));
  step(3);
  player.control(0, true);
  player.control(0, false);
  assert(Math.abs(Math.max(...step(30)) - 20) < 0.1);

  world.add(new Body(world));
  body.destroy();
  step(2);
  assert.equal(world.listenerCount("worldstep"), 0);
});
