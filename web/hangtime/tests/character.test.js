import assert from "node:assert/strict";
import { test } from "node:test";
import { Character, Clock, formatInputs, init, Level, parseInputs, Profile, run } from "hangtime";
import { commandLine, refuses } from "./support.js";

await init();

const room = Level.fromGrid(`${"..........\n".repeat(7)}S.........\n##########`);
const play = (player, inputs) => parseInputs(inputs).flatMap((input) => player.step(input));

test("a replay has the command line's ticks and hash, with every preset", () => {
  const level = Level.demo();
  const inputs =
    "70 right; 25 right jump; 9 stick=-0.37; 12 left dash; 20 down; 40 left jump; 5; 200 right";
  for (const preset of Profile.presets()) {
    const args = ["run", level.source().path, "--preset", preset, "--inputs", inputs];
    assert.deepEqual(
      run(level, Profile.preset(preset), inputs),
      commandLine(args, level.source().files),
    );
  }
});

test("stepping a character is running the same inputs", () => {
  const inputs = "10 right; 30 right jump; 20 left";
  const player = new Character(room, Profile.preset());
  const ticks = parseInputs(inputs).map((input) => {
    const events = player.step(input);
    return {
      x: player.x,
      y: player.y,
      vx: player.vx,
      vy: player.vy,
      grounded: player.grounded,
      events,
    };
  });
  assert.deepEqual(ticks, run(room, player.profile, inputs).ticks.slice(1));
  assert.deepEqual([player.facing, player.activity, player.tick], [-1, "running", 60]);
});

test("a restored character repeats its future, and other bytes are refused", () => {
  const player = new Character(room, Profile.preset("heavy"));
  play(player, "5 right jump; 50 right down");
  const saved = player.save();
  const future = () => [play(player, "3 down; 40 right jump"), player.save()];
  const first = future();
  player.restore(saved);
  assert.deepEqual(future(), first);
  assert.ok(saved.length < 200);
  refuses(() => player.restore(saved.slice(0, 9)));
});

test("a predicted arc is the jump that follows, up to its landing", () => {
  const player = new Character(room, Profile.preset());
  const arc = player.predict("200 right jump");
  const events = arc.slice(1).map((point) => {
    const happened = player.step({ right: true, jump: true });
    assert.deepEqual(player.positionAt(1), point);
    return happened;
  });
  assert.deepEqual(
    [events[0], events.at(-1), player.positionAt(0)],
    [["jump"], ["land"], arc.at(-2)],
  );
});

test("commands throw the body, and a misspelt one is refused", () => {
  const player = new Character(room, Profile.preset());
  player.step({}, { side_speed: 100, up_speed: 200, gravity_scale: 0, lock_steering: 1 });
  assert.deepEqual([player.vx, player.vy], [100, -200]);
  refuses(() => player.step({}, { upSpeed: 1 }), { key: "upSpeed" });
});

test("a larger body waits until it fits", () => {
  const player = new Character(Level.fromGrid("......\n##....\nS.....\n######"), Profile.preset());
  player.profile = player.profile.with({ "body.height": 24 });
  assert.deepEqual(player.size, [12, 14]);
  play(player, "30 right");
  assert.deepEqual(player.size, [12, 24]);
});

test("the outcome is told, and a start with no room is refused", () => {
  const player = new Character(Level.fromGrid("S^\n##"), Profile.preset());
  assert.equal(player.outcome, undefined);
  play(player, "20 right");
  assert.equal(player.outcome, "died");
  refuses(() => new Character(room, Profile.preset().with({ "body.width": 500 })), {
    message: /does not fit/,
  });
});

test("the clock gives sixty ticks a second at any display rate, and keeps a short press", () => {
  for (const rate of [24, 60, 144]) {
    const clock = new Clock(60);
    clock.frame(0, { jump: true });
    const ticks = Array.from({ length: rate }).flatMap(() => {
      clock.frame(1 / rate, { stick: -0.25 });
      return [...clock.ticks()];
    });
    assert.equal(formatInputs(ticks), "1 jump stick=-0.25; 59 stick=-0.25");
  }
  refuses(() => parseInputs("3 rihgt"), { column: 3 });
});

test("a slip that types would catch is not played in silence", () => {
  refuses(() => new Clock(), { key: "tickRate" });
  assert.throws(() => new Character(room, Profile.preset()).step("jump"), /is an object/);
  assert.throws(() => Level.read({ path: "a.json", files: { "a.json": {} } }), /JSON\.stringify/);
});
