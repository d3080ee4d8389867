import assert from "node:assert/strict";
import { test } from "node:test";
import { Character, Level, Profile, Router, init, parseInputs, run } from "hangtime";
import { commandLine, refuses } from "./support.js";

await init();

const TUNING = `
  body = { width = 12, height = 14 }
  jump = { height = "2 tiles", airtime = 0.5 }
  run.speed = "8 tiles/s"
  unlock.boots.run.speed = "16 tiles/s"
  level.properties = { b.gives = "boots", E.leads_to = "far" }`;

const FILES = {
  "hangtime.toml": TUNING,
  "near.txt": "k = key\nS.k.b..E\n########",
  "far.txt": "D = locked door\nS...D..G\n########",
};
const profile = Profile.parse(TUNING);
const settings = { ...profile.level, world: true, rooms: ["far.txt"] };
const [world] = Level.read({ path: "near.txt", files: FILES, settings });

function play(player, inputs) {
  for (const input of parseInputs(inputs)) player.step(input);
  return player;
}

test("a world has rooms, exits and doors, and is read again from its source", () => {
  assert.deepEqual(
    world.rooms.map(({ name }) => name),
    ["near", "far"],
  );
  assert.deepEqual(world.exits[0].to, [200, 16]);
  assert.deepEqual(
    world.pickups.map(({ gives }) => gives),
    [["key"], ["boots"]],
  );
  assert.deepEqual(
    world.blocks().flatMap(({ needs }) => needs ?? []),
    ["key"],
  );
  assert.equal(world.blocks().length, 17);
  assert.deepEqual(Level.read(world.source())[0].report(profile), world.report(profile));
});

test("only levels that touch or link can be joined", () => {
  assert.ok(Level.canJoin(Level.demoWorld().source()));
  assert.ok(!Level.canJoin(Level.demo().source()));
});

test("a character picks up keys and unlocks and takes exits, as a run does", () => {
  const [player, exits] = [new Character(world, profile), []];
  while (!player.outcome && player.tick < 200) {
    player.step({ right: true });
    if (player.exit) exits.push([player.exit.name, player.room.name, player.positionAt(0)]);
  }
  assert.deepEqual(exits, [["exit", "far", [200, 16]]]);
  const { ticks, held, outcome } = run(world, profile, "200 right");
  assert.deepEqual([player.x, player.vx, player.held], [ticks.at(-1).x, 256, held]);
  assert.equal(outcome, "goal");
});

test("the package and the command agree on a world", () => {
  const ask = (...args) => commandLine([...args, "near.txt", "far.txt", "--world"], FILES);
  assert.deepEqual(run(world, profile, "200 right"), ask("run", "--inputs=200 right"));
  assert.deepEqual(world.report(profile), ask("level").levels[0]);
  const demo = run(Level.demoWorld(), Profile.preset(), "99 left");
  assert.deepEqual(demo, commandLine(["run", "--world", "--inputs=99 left"]));
});

test("a save holds the names too, and the game may set them", () => {
  const player = new Character(world, profile);
  const empty = player.save();
  const withKey = play(player, "15 right").save();
  player.restore(empty);
  assert.deepEqual(player.held, []);
  player.restore(withKey);
  assert.deepEqual(player.held, ["key"]);
  player.held = ["boots"];
  assert.equal(play(player, "200 right").held.length, 2);
  refuses(() => (player.held = ["wings"]), { key: "held" });
});

test("a profile keeps its unlocks through changes", () => {
  const changed = Profile.parse(profile.with({ "jump.air_jumps": 1 }).toToml());
  assert.deepEqual(changed.unlocks, { boots: { "run.speed": "16 tiles/s" } });
  assert.equal(changed.holding(["key", "boots"]).solved.run_speed, 256);
});

test("a single route uses what is held, and proves nothing that an unlock could change", () => {
  const level = Level.fromGrid("k = key, D = locked door\n########\nk.S.D..G\n########");
  const player = play(new Character(level, profile), "30 left; 15 right");
  const { inputs } = new Router(level, profile).route(player);
  assert.equal(play(player, inputs).outcome, "goal");

  const gap = Level.fromGrid("b.S.......G\n###.......#", profile.level);
  assert.equal(new Router(gap, profile).route().verdict, "undecided");
});
