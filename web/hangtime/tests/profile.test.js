import assert from "node:assert/strict";
import { test } from "node:test";
import { init, Profile } from "hangtime";
import { refuses } from "./support.js";

await init();

test("every preset survives being written and read, with its units", () => {
  for (const name of Profile.presets()) {
    const preset = Profile.preset(name).withLevel({ goal: "right", roles: { solid: ["Walls"] } });
    for (const copy of [
      Profile.parse(preset.toToml()),
      Profile.from(preset.stated).withLevel(preset.level),
    ]) {
      assert.deepEqual(
        [copy.values, copy.stated, copy.level],
        [preset.values, preset.stated, preset.level],
      );
    }
    assert.match(preset.stated["jump.height"], /tiles$/);
  }
});

test("changes are checked together, and leave the old profile as it was", () => {
  const before = Profile.preset();
  refuses(() => before.with({ "jump.gravity": 1000 }), { key: /^jump/ });
  const after = before.with({
    "jump.gravity": 1000,
    "jump.time_to_apex": null,
    integrator: "velocity-first",
  });
  assert.deepEqual([after.solved.gravity, after.values.integrator], [1000, "velocity-first"]);
  assert.equal(before.values["jump.gravity"], undefined);
});

test("values in tiles follow the tile size", () => {
  const values = {
    ...Profile.preset().stated,
    "jump.height": "3 tiles",
    "jump.speed": 400,
    "jump.time_to_apex": 0.48,
  };
  refuses(() => Profile.from(values), { key: /^jump/ });
  const profile = Profile.from(values, [8, 32]);
  assert.deepEqual([profile.solved.jump_height, profile.solved.run_speed], [96, 72]);
  assert.equal(
    Profile.parse(profile.toToml(), "mine.toml", [8, 32]).withTileSize([10, 32]).solved.run_speed,
    90,
  );
});

test("an error names its key, and its place in a file", () => {
  const profile = Profile.preset();
  for (const value of [-1, Infinity, "tall", "3 ticks", true]) {
    refuses(() => profile.with({ "jump.height": value }), {
      key: "jump.height",
      message: /^jump\.height/,
    });
  }
  refuses(() => profile.with({ "jump.hieght": 1 }), { message: /did you mean `jump\.height`/ });
  refuses(() => Profile.parse("[jump]\nheight = -4", "mine.toml"), {
    key: "jump.height",
    file: "mine.toml",
    line: 2,
    column: 10,
  });
});

test("each key's default is what a profile without it has", () => {
  const bare = {
    "body.width": 12,
    "body.height": 14,
    "jump.height": 48,
    "jump.airtime": 0.6,
    "run.speed": 120,
  };
  const { values, stated } = Profile.from(bare);
  assert.deepEqual(stated, bare);
  for (const key of Profile.keys()) {
    assert.equal(values[key.name] ?? null, bare[key.name] ?? key.default);
  }
});
