import assert from "node:assert/strict";
import { test } from "node:test";
import { check, init, Level, Profile, run } from "hangtime";
import { commandLine, refuses } from "./support.js";

await init();

const ledge = "...G\n..##\n..##\nS.##\n####";

test("the demo passes with every verdict decided, exactly as on the command line", () => {
  const { map, path: _path, arc: _arc, ...report } = check(Level.demo(), Profile.preset());
  assert.deepEqual(
    [report.status, report.spots.undecided, report.possible_soft_locks],
    ["works", 0, []],
  );
  assert.equal(map.length, report.spots.reachable + report.spots.unreachable);
  assert.deepEqual(report, commandLine(["check", "--preset=balanced"]).levels[0]);
});

test("every preset can finish the demo", () => {
  for (const profile of Profile.presets().map((name) => Profile.preset(name))) {
    assert.equal(
      run(Level.demo(), profile, check(Level.demo(), profile).goal.inputs).outcome,
      "goal",
    );
  }
});

test("a lower jump turns a route into a proof", () => {
  const withHeight = (height) =>
    check(Level.fromGrid(ledge), Profile.preset().with({ "jump.height": height }));
  assert.equal(withHeight("3 tiles").goal.verdict, "reachable");
  assert.deepEqual(
    withHeight("2 tiles").findings.map(({ kind }) => kind),
    ["unreachable_goal"],
  );
});

test("advice works as it is given, whichever two values state the jump", () => {
  const gap = Level.fromGrid("S..........G\n###.......##");
  const body = { "body.width": 12, "body.height": 14, "run.speed": 120 };
  for (const stated of [{ "jump.time_to_apex": 0.3 }, { "jump.speed": 270 }]) {
    const profile = Profile.from({ ...body, "jump.gravity": 900, ...stated });
    const { verdict, advice, jump_height } = check(gap, profile).goal;
    assert.equal(verdict, "unreachable");
    for (const raised of [profile.with(advice), profile.withKey("jump.height", jump_height)]) {
      assert.equal(check(gap, raised).goal.verdict, "reachable");
    }
  }
});

test("a least window makes a finding of a tight jump", () => {
  const gap = Level.fromGrid("S...........G\n####^^^^^####");
  assert.deepEqual(
    check(gap, Profile.preset(), { min_window: 60 }).findings.map(({ kind }) => kind),
    ["tight_jump"],
  );
  refuses(() => check(gap, Profile.preset(), { effort: 0 }), { key: "effort" });
});
