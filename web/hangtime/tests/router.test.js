import assert from "node:assert/strict";
import { test } from "node:test";
import {
  Character,
  check,
  checkInStages,
  init,
  Level,
  parseInputs,
  Profile,
  Router,
  run,
} from "hangtime";
import { commandLine } from "./support.js";

await init();

const [level, profile] = [Level.demo(), Profile.preset()];

test("each stage is reported, and the last is the whole check", () => {
  const reports = [...checkInStages(level, profile)];
  assert.deepEqual(
    reports.map(({ stage }) => stage),
    ["goal", "verdicts", "windows", "advice"],
  );
  assert.deepEqual(reports.at(-1), check(level, profile));
});

test("a check stops early and starts late as the command's does", () => {
  const report = check(level, profile, { only: "goal", start_tick: 70, buttons_only: true });
  const flags = ["--only=goal", "--start-tick=70", "--buttons-only", "--map"];
  assert.deepEqual(report, commandLine(["check", "--preset=balanced", ...flags]).levels[0]);
  assert.equal(run(level, profile, report.goal.inputs, { start_tick: 70 }).outcome, "goal");
});

test("a route from a character in mid-jump takes it to the goal", () => {
  const player = new Character(level, profile);
  for (let tick = 0; tick < 5; tick++) player.step({ right: true, jump: true });
  const { inputs } = new Router(level, profile).route(player);
  for (const input of parseInputs(inputs)) player.step(input);
  assert.equal(player.outcome, "goal");
});

test("a route goes to any area, or is proved not to", () => {
  const router = new Router(Level.fromGrid("........\nS.......\n########"), profile);
  const verdict = (top) => router.route({}, { left: 96, top, right: 112, bottom: top + 8 }).verdict;
  assert.deepEqual([verdict(0), verdict(-200)], ["reachable", "unreachable"]);
});
