// The Phaser module in real Arcade physics.

import assert from "node:assert/strict";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { test } from "node:test";

import { boxes, compare, exported, load, prepare } from "./course.js";
import { profiles } from "./profiles.js";
import { scenes } from "./scenes.js";

// Phaser's entry point needs a browser; its physics does not.
const require = createRequire(import.meta.url);
const arcade = join(dirname(require.resolve("phaser/package.json")), "src/physics/arcade");
const [World, Body, StaticBody] = ["World", "Body", "StaticBody"].map((name) => require(join(arcade, name)));

/** A world whose own gravity the script must ignore, and a body with its feet at `start`. */
function arcadeWorld({ rate, size: [width, height] }, { start: [x, y], solids = boxes, oneWays = [], lift }) {
  const world = new World({ sys: { scale: { width: 800, height: 600 } } }, { gravity: { y: 300 }, fps: rate });
  const body = new Body(world).setSize(width, height, false);
  body.position.set(x - width / 2, y - height);
  world.add(body);
  for (const box of [...solids, ...oneWays]) {
    const [left, top, boxWidth, boxHeight] = box;
    const solid = new StaticBody(world);
    if (oneWays.includes(box)) Object.assign(solid.checkCollision, { down: false, left: false, right: false });
    solid.position.set(left, top);
    world.add(Object.assign(solid, { width: boxWidth, height: boxHeight }));
    world.addCollider(body, solid);
  }
  const platform = lift && new Body(world).setSize(...lift.box.slice(2), false).setAllowGravity(false).setImmovable(true);
  if (lift) {
    platform.position.set(...lift.box.slice(0, 2));
    world.addCollider(body, world.add(platform));
  }
  return { world, body, platform };
}

/** The path of one run, on a display that shows a frame for every `ticksPerFrame` physics steps. */
function playArcade(ArcadePlatformer, course, run, ticksPerFrame) {
  const { inputs, lift } = run;
  const { world, body, platform } = arcadeWorld(course, run);
  const path = [];
  // Each step plans the next, so the input goes in just before the script hears of it.
  world.on("worldstep", () => {
    const { axis, jump } = inputs[path.length] ?? inputs[0];
    player.control(axis, jump);
    if (lift && path.length === lift.startTick) platform.setVelocity(...lift.velocity);
    path.push([body.x + body.width / 2, body.bottom, player.grounded]);
  });
  const player = new ArcadePlatformer(body);
  while (path.length <= inputs.length) {
    world.update(0, (1000 / course.rate) * ticksPerFrame);
    world.postUpdate();
  }
  return path.slice(1, inputs.length + 1);
}

for (const [name, profile] of Object.entries(profiles)) {
  test(`${name} moves in Phaser as in hangtime, on any display`, async (context) => {
    const course = prepare(name, profile, "phaser");
    const { ArcadePlatformer } = await load(course, "arcade-platformer.js");
    for (const ticksPerFrame of [1, 60 / 144, 3]) {
      const paths = Object.values(course.runs).map((run) => playArcade(ArcadePlatformer, course, run, ticksPerFrame));
      compare(context, course, paths);
    }
  });
}

// Arcade has no slopes.
for (const scene of scenes.filter(({ slopes }) => !slopes)) {
  test(`in Phaser, the body ${scene.name}`, async () => {
    const script = exported("scenes", profiles.plain, "phaser");
    const { ArcadePlatformer } = await load(script, "arcade-platformer.js");
    for (const ticksPerFrame of [1, 60 / 144, 3]) scene.check(playArcade(ArcadePlatformer, script, scene, ticksPerFrame));
  });
}

test("Phaser keeps a press between two steps, and lets go of a destroyed body", async () => {
  const course = prepare("pressed", profiles.plain, "phaser");
  const { ArcadePlatformer } = await load(course, "arcade-platformer.js");
  const { world, body } = arcadeWorld(course, { start: [520, 368] });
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
