// The JavaScript module on a box mover.

import { test } from "node:test";

import { boxes, compare, load, prepare } from "./course.js";
import { profiles, randomProfile } from "./profiles.js";

const TOUCHING = 1e-5;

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

for (const [name, profile] of Object.entries(profiles)) {
  test(`${name} moves in Node as in hangtime`, (context) => inNode(context, name, profile));
}

for (let seed = 0; seed < Number(process.env.SEEDS ?? 30); seed++) {
  test(`random profile ${seed} moves in Node as in hangtime`, (context) => inNode(context, seed, randomProfile(seed)));
}
