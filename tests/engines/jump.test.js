// Solves random targets with the hangtime command and flies them in the real engines.
// HANGTIME_BIN names the binary. SEED picks other targets.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";

import { engines } from "./engines.js";

const HANGTIME = process.env.HANGTIME_BIN ?? "hangtime";
const SEED = Number(process.env.SEED ?? 1);
const TARGETS = 60;
const APEX_TOLERANCE = 1e-4;
const LANDING_TOLERANCE = 1e-5;

function solve(flags) {
  const given = Object.entries(flags).filter(([, value]) => value !== undefined);
  const args = ["jump", "--json", ...given.map(([flag, value]) => `--${flag}=${value}`)];
  return JSON.parse(execFileSync(HANGTIME, args, { stdio: "pipe" }));
}

/** Steps a body as a game would, and returns its apex in pixels, its apex tick and its landing tick. */
function fly({ launch, pixelsPerUnit }, settings, mass) {
  const body = launch(settings, mass);
  const flight = { height: 0, apexTick: 0, ticks: 0 };
  do {
    const isFalling = flight.ticks > 0 && body.upwardSpeed() <= 0;
    if (isFalling && settings.fall_gravity) body.setGravity(settings.fall_gravity);
    body.step();
    flight.ticks += 1;
    assert.ok(flight.ticks < 10_000, "the body never lands");
    if (body.height() > flight.height) {
      flight.height = body.height();
      flight.apexTick = flight.ticks;
    }
  } while (body.height() > LANDING_TOLERANCE * flight.height);
  return { ...flight, height: flight.height * pixelsPerUnit };
}

function* randomTargets(name, engine) {
  let state = SEED;
  const between = (low, high) => {
    state = (state * 48_271) % 2_147_483_647;
    return low + ((high - low) * state) / 2_147_483_647;
  };
  const pick = (choices) => choices[Math.floor(between(0, choices.length))];
  for (let count = 0; count < TARGETS; count++) {
    const rate = pick([30, 50, 60, 64, 120, 144]);
    const flags = {
      engine: name,
      height: between(48, 300),
      "tick-rate": rate,
      "pixels-per-unit": engine.pixelsPerUnit,
      "fall-multiplier": pick([1, between(1, 3)]),
      damping: pick([undefined, between(...engine.damping)]),
      substeps: engine.substeps && pick([undefined, 1, 2, 8]),
      mass: engine.rigid && pick([undefined, between(0.5, 80)]),
    };
    yield { flags, ticks: Math.round(between(0.4, 1.2) * rate) };
  }
}

/** Flies each target with its time given as `timeFlag`, and returns the largest miss of the apex. */
function flyTargets(name, timeFlag, tickOf) {
  let worst = 0;
  for (const { flags, ticks } of randomTargets(name, engines[name])) {
    const asked = { ...flags, [timeFlag]: `${ticks} ticks` };
    const flight = fly(engines[name], solve(asked).settings, flags.mass);
    const miss = Math.abs(flight.height / flags.height - 1);
    const story = JSON.stringify({ asked, flight });
    assert.ok(miss <= APEX_TOLERANCE, story);
    assert.equal(flight[tickOf], ticks, story);
    worst = Math.max(worst, miss);
  }
  return `${TARGETS} jumps; the apex is off by at most ${worst.toExponential(1)} of itself`;
}

for (const [name, engine] of Object.entries(engines)) {
  test(`${name} reaches the asked height and lands on the asked tick`, (t) => {
    t.diagnostic(flyTargets(name, "airtime", "ticks"));
  });

  test(`${name} reaches the asked height on the asked tick`, (t) => {
    t.diagnostic(flyTargets(name, "time-to-apex", "apexTick"));
  });

  test(`${name} misses with the textbook's numbers, as predicted`, () => {
    const scale = { "pixels-per-unit": engine.pixelsPerUnit };
    const jump = solve({ engine: name, speed: 600, gravity: 1800, ...scale });
    const flight = fly(engine, jump.settings);
    assert.ok(flight.height < 99, `${flight.height} is too near the textbook's 100`);
    assert.ok(Math.abs(flight.height / jump.stepped.height - 1) <= APEX_TOLERANCE);
    assert.equal(flight.ticks, jump.stepped.ticks);
  });
}
