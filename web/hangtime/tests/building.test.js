import assert from "node:assert/strict";
import { test } from "node:test";
import { Character, Level, Profile, check, init } from "hangtime";
import { refuses } from "./support.js";

await init();

const box = (left, top, width, height) => ({
  left,
  top,
  right: left + width,
  bottom: top + height,
});
const wall = box(160, 0, 16, 160);
const level = Level.build({
  bounds: box(0, 0, 320, 176),
  blocks: [{ rect: box(0, 160, 320, 16) }, { rect: wall, needs: "lever" }],
  start: [40, 160],
  goals: [{ name: "flag", area: box(300, 144, 16, 16) }],
});
const profile = Profile.preset();

function walk(player, ticks) {
  for (let tick = 0; tick < ticks; tick++) player.step({ right: true });
  return player;
}

test("a game switches a wall of a level that it built", () => {
  const player = walk(new Character(level, profile), 150);
  assert.equal(player.x, 154);
  player.held = ["lever"];
  assert.equal(walk(player, 150).outcome, "goal");
});

test("a changed level leaves the old one as it was, and a character goes on in it", () => {
  const dug = level.with({ remove: [wall] });
  assert.deepEqual([level.blocks().length, dug.blocks().length], [2, 1]);
  const player = walk(new Character(level, profile), 150);
  player.level = dug;
  assert.equal(walk(player, 150).outcome, "goal");
  assert.equal(check(dug, profile).goal.verdict, "reachable");
  refuses(() => dug.source(), { message: /no files/ });
});

test("a cast meets what is switched on, and the platforms that the game moves", () => {
  const arrow = box(60, 100, 0, 0);
  assert.deepEqual(level.cast(arrow, [200, 0]), { fraction: 0.5, normal: [-1, 0] });
  assert.equal(level.cast(arrow, [200, 0], { held: ["lever"] }), null);
  const platforms = [{ rect: box(100, 90, 20, 20), by: [10, 0] }];
  assert.equal(level.cast(arrow, [200, 0], { platforms }).fraction, 0.25);
});

test("a platform that the game moves carries the body", () => {
  const player = new Character(level, profile, [40, 100]);
  for (let tick = 0; tick < 20; tick++) {
    player.step({}, undefined, [{ rect: box(20, 100 - tick, 40, 8), by: [0, -1] }]);
  }
  assert.deepEqual([player.y, player.grounded, player.platform], [80, true, 0]);
});

test("a teleport keeps the speed and the moves that are left, and needs room", () => {
  const player = walk(new Character(level, profile.with({ "jump.air_jumps": 2 })), 20);
  for (const jump of [true, false, true]) player.step({ right: true, jump });
  const { vx, vy } = player;
  assert.deepEqual([player.teleport([168, 100]), player.teleport([240, 100])], [false, true]);
  assert.deepEqual([player.x, player.vx, player.vy, player.movesLeft.air_jumps], [240, vx, vy, 1]);
});

test("a plan that makes no level is refused", () => {
  const bounds = level.bounds;
  for (const plan of [
    {},
    { bounds: box(0, 0, -5, 10) },
    { bounds: box(0, 0, 1e9, 1e9) },
    { bounds, blocks: [{}] },
    { bounds, blocks: [{ rect: box(0, 0, NaN, 1) }] },
    { bounds, blocks: [{ rect: box(0, 0, 1e300, 1) }] },
    { bounds, blocks: [{ rect: wall, surface: { friction: 7 } }] },
    { bounds, goals: [{ name: "far", area: box(1e300, 0, 1, 1) }] },
    { bounds, block: [] },
  ]) {
    refuses(() => Level.build(plan), {});
  }
});
