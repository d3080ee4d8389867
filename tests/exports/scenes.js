// What a real level has beyond boxes: slopes, one-way platforms and lifts. Each engine builds a scene
// its own way, and plays it under the profile `plain`. A path has the feet's x and y for each tick,
// and whether the body is on the ground.

import assert from "node:assert/strict";

import { inputsOf } from "./course.js";
import { profiles } from "./profiles.js";

const { tick_rate: RATE, "run.speed": RUN_SPEED, "jump.height": JUMP_HEIGHT } = profiles.plain;
const FLOOR = [-400, 0, 1200, 64];

function near(value, wanted, tolerance, what) {
  assert(Math.abs(value - wanted) <= tolerance, `${what} is ${value}, not ${wanted}`);
}

function staysGrounded(path) {
  assert.equal(path.filter(([, , grounded]) => !grounded).length, 0, "ticks in the air");
}

/** A hill 160 px wide, as a triangle and a box for each tile. */
function hill(gradient) {
  const columns = Array.from({ length: 10 }, (_, column) => [16 * column, -16 * gradient * column]);
  return {
    slopes: columns.map(([x, y]) => [[x, y], [x + 16, y - 16 * gradient], [x + 16, y]]),
    solids: [FLOOR, [160, -160 * gradient, 400, 160 * gradient], ...columns.slice(1).map(([x, y]) => [x, y, 16, -y])],
  };
}

function crossesHill(gradient, direction) {
  const [foot, top] = [[-60, 0], [220, -160 * gradient]];
  const [start, end] = direction === "right" ? [foot, top] : [top, foot];
  return {
    name: `runs ${direction === "right" ? "up" : "down"} a slope of ${gradient} at its full speed`,
    ...hill(gradient),
    start,
    inputs: inputsOf([[10, ""], [120, direction]]),
    check(path) {
      staysGrounded(path.slice(10));
      const speeds = path.slice(1).map(([x], tick) => [x, Math.abs(x - path[tick][0]) * RATE]);
      for (const [x, speed] of speeds.filter(([x]) => x > 10 && x < 140)) near(speed, RUN_SPEED, 0.03 * RUN_SPEED, `the speed at ${x}`);
      near(path.at(-1)[1], end[1], 0.5, "the last height");
    },
  };
}

function ridesLift(way, velocity) {
  const [startTick, settled, jumps] = [20, 50, 110];
  return {
    name: `rides a lift ${way}, and jumps off it`,
    solids: [],
    lift: { box: [-200, 0, 400, 32], velocity, startTick },
    start: [0, 0],
    inputs: inputsOf([[jumps, ""], [20, "jump"]]),
    check(path) {
      const ride = path.slice(settled, jumps - 1);
      staysGrounded(ride);
      for (const axis of [0, 1]) near(ride.at(-1)[axis] - ride[0][axis], (velocity[axis] * (ride.length - 1)) / RATE, 0.5, "the ride");
      near(path[jumps - 1][1] - Math.min(...path.slice(jumps).map(([, y]) => y)), JUMP_HEIGHT, 2.5, "the jump");
    },
  };
}

export const scenes = [
  ...[0.5, 1].flatMap((gradient) => [crossesHill(gradient, "right"), crossesHill(gradient, "left")]),
  {
    name: "stands still on a slope of 45°",
    ...hill(1),
    start: [80, -87],
    inputs: inputsOf([[90, ""]]),
    check(path) {
      staysGrounded(path.slice(30));
      near(path.at(-1)[0], path[30][0], 0.1, "x");
    },
  },
  {
    name: "jumps through a one-way platform, and lands on it",
    solids: [FLOOR],
    oneWays: [[-40, -40, 80, 8]],
    start: [0, 0],
    inputs: inputsOf([[10, ""], [70, "jump"]]),
    check(path) {
      near(Math.min(...path.map(([, y]) => y)), -JUMP_HEIGHT, 0.5, "the apex");
      near(path.at(-1)[1], -40, 0.5, "the landing");
      staysGrounded(path.slice(-10));
    },
  },
  ridesLift("up", [0, -60]),
  ridesLift("down", [0, 60]),
  ridesLift("quickly down", [0, 120]),
  ridesLift("sideways", [60, 0]),
  ridesLift("down and sideways", [-45, 45]),
];
