import assert from "node:assert/strict";
import { test } from "node:test";
import { aim, convertSpeed, init, solveJump, solveThrow } from "hangtime";
import { refuses } from "./support.js";

await init();

test("each graph ends where its report says", () => {
  const near = ([, y], expected, tolerance) =>
    assert.ok(Math.abs(y - expected) <= tolerance, `${y} is not ${expected}`);
  const jump = solveJump({ height: 100, airtime: 0.5, engine: "phaser" });
  assert.deepEqual(
    jump.graph.stepped.map(([, height]) => height),
    jump.stepped.heights,
  );
  near(jump.graph.ideal[50], jump.ideal.height, 1e-9);
  for (const path of aim({ speed: 500, gravity: 980, target: [200, 40] }).graph.paths) {
    near(path.at(-1), 40, 1e-6);
  }
  near(convertSpeed(240, { deceleration: 480 }).graph.distance.at(-1), 60, 1e-9);
  const slide = convertSpeed(-240, { friction: 0.9 });
  near(slide.graph.distance.at(-1), -slide.stopping_distance, slide.stopping_distance / 100);
});

test("a bad option is named", () => {
  refuses(() => solveJump({ height: NaN, airtime: 1 }), { key: "height" });
  refuses(() => solveJump({ height: -1, airtime: 1 }), { key: "height" });
  refuses(() => solveJump({ height: "3 ticks", airtime: 1 }), { key: "height" });
  refuses(() => solveJump({ height: 1, timeToApex: 1 }), {
    key: "timeToApex",
    message: /time_to_apex/,
  });
  refuses(() => solveJump({ height: 1, airtime: 1, engine: "quake" }), { key: "engine" });
  refuses(() => solveJump({ height: 1, airtime: 20_000 }), { message: /million ticks/ });
  refuses(() => solveThrow({ speed: 1, angle: 1 }), { key: "gravity" });
  refuses(() => aim({ gravity: 1, target: [1, 1], speed: 1, apex: 5 }), { key: "apex" });
  refuses(() => convertSpeed(1, { friction: 2 }), { key: "friction" });
});
