// Profiles that between them use every line of every script.

const base = { format: 1, "body.width": 12, "body.height": 14, "jump.coyote_time": 0.1, "jump.buffer_time": 0.1 };

const tunings = {
  plain: {
    "jump.height": 56, "jump.time_to_apex": 0.35, "jump.fall_multiplier": 1.5, "jump.max_fall_speed": 330,
    "jump.min_height": 20, "jump.air_jumps": 1,
    "run.speed": 143, "run.time_to_speed": 0.1, "run.time_to_stop": 0.05,
  },
  floaty: {
    tick_rate: 30, "jump.height": 64, "jump.time_to_apex": 0.55, "jump.max_fall_speed": 176, "jump.min_height": 24,
    "jump.hang_speed": 32, "jump.air_jumps": 2, "jump.air_jump_height": 36,
    "run.speed": 111, "run.time_to_speed": 0.2, "run.time_to_stop": 0.2, "run.air_time_to_stop": 0.6,
  },
  heavy: {
    tick_rate: 120, "jump.height": 68, "jump.airtime": 0.7, "jump.fall_multiplier": 2, "jump.release_gravity": 3,
    "run.speed": 161, "run.time_to_speed": 0.5, "run.air_time_to_speed": 0.7, "run.friction": 0.92, "run.air_friction": 0.99,
  },
  everything: {
    tick_rate: 50, "jump.height": 60, "jump.airtime": 0.6, "jump.min_height": 18, "jump.hold_time": 0.12,
    "jump.hang_speed": 70, "jump.hang_gravity": 0.4, "jump.air_jumps": 1, "jump.air_jump_mode": "add",
    "run.speed": 151, "run.time_to_speed": 0.12, "run.friction": 0.8, "run.friction_rate": 30, "run.friction_mode": "always",
  },
  held: {
    "jump.speed": 210, "jump.gravity": 900, "jump.hold_time": 0.2, "jump.release_speed": 150,
    "run.speed": 91, "run.air_friction": 0.9,
  },
  velocityFirst: {
    integrator: "velocity-first", "jump.speed": 600, "jump.gravity": 1800, "jump.fall_multiplier": 1.5,
    "jump.min_height": 40, "jump.air_jumps": 1, "run.speed": 239, "run.friction": 0.9,
  },
  velocityFirstHeld: {
    integrator: "velocity-first", "jump.height": 50, "jump.airtime": 0.5, "jump.hold_time": 0.15, "jump.release_gravity": 2,
    "run.speed": 131, "run.time_to_speed": 0.15, "run.friction": 0.85, "run.friction_mode": "always",
  },
  positionFirst: {
    integrator: "position-first", "jump.height": 48, "jump.airtime": 0.6, "jump.release_scale": 0.5,
    "jump.max_fall_speed": 250, "jump.air_jumps": 1, "run.speed": 127, "run.time_to_speed": 0.1, "run.time_to_stop": 0.1,
  },
  positionFirstHeld: {
    integrator: "position-first", "jump.height": 70, "jump.airtime": 0.7, "jump.hold_time": 0.1, "jump.min_height": 30,
    "run.speed": 101, "run.friction": 0.8,
  },
  template: {
    integrator: "godot-template", "jump.speed": 400, "jump.gravity": 980, "jump.release_scale": 0.5, "jump.air_jumps": 1,
    "run.speed": 133, "run.acceleration": 900, "run.deceleration": 1300, "run.air_acceleration": 450, "run.air_deceleration": 0,
  },
  templateHeld: {
    integrator: "godot-template", "jump.height": 61, "jump.airtime": 0.7, "jump.hold_time": 0.1, "jump.min_height": 25,
    "run.speed": 117, "run.time_to_speed": 0.1, "run.friction": 0.85,
  },
};

const complete = (table) => Object.fromEntries(Object.entries(table).map(([name, keys]) => [name, { tick_rate: 60, ...base, ...keys }]));

export const profiles = complete(tunings);

/** A canvas tutorial's numbers, for the loop that adds gravity and then moves. */
const perFrame = {
  integrator: "velocity-first", "jump.speed": "10 px/frame", "jump.gravity": "0.5 px/frame^2", "jump.max_fall_speed": "12 px/frame",
  "run.speed": "4 px/frame", "run.acceleration": "0.5 px/frame^2", "run.friction": 0.85, "run.air_friction": 0.98,
};

/** Profiles for the plain scripts, each with the height of its full jump. */
export const plainCases = Object.entries(complete({
  ...tunings,
  perFrame,
  perFrameMovedFirst: { ...perFrame, integrator: "position-first" },
  perFrameWithEverything: {
    ...perFrame, "jump.fall_multiplier": 1.5, "jump.release_speed": "3 px/frame", "jump.air_jumps": 1, "jump.air_jump_height": 40,
    "run.air_acceleration": "0.3 px/frame^2", "run.friction_mode": "always",
  },
  bare: { "jump.height": 120, "jump.airtime": 0.5, "jump.coyote_time": 0, "jump.buffer_time": 0, "run.speed": 300 },
})).map(([name, profile]) => {
  const unstated = { held: 66.5, template: 85, velocityFirst: 95, perFrameMovedFirst: 105 };
  return { name, profile, height: profile["jump.height"] ?? unstated[name] ?? 95 };
});

/** A profile of any mix of rules, the same for the same seed. */
export function randomProfile(seed) {
  let state = (seed + 1) * 7919;
  const next = () => (state = (state * 48271) % 2147483647) / 2147483647;
  const between = (low, high) => Number((low + (high - low) * next()).toFixed(3));
  const pick = (...options) => options[Math.floor(next() * options.length)];
  const maybe = (keys) => pick({}, keys);
  const integrator = pick("exact", "exact", "velocity-first", "position-first", "godot-template");
  return {
    ...base,
    integrator,
    tick_rate: pick(30, 50, 60, 144),
    "jump.height": between(40, 90),
    [pick("jump.airtime", "jump.time_to_apex")]: between(0.4, 0.6),
    "jump.fall_multiplier": pick(1, between(1, 2)),
    "jump.coyote_time": between(0, 0.2),
    "jump.air_jumps": pick(0, 1, 2),
    "jump.air_jump_mode": pick("set", "add"),
    "run.speed": between(80, 200),
    "run.time_to_speed": pick(0, between(0, 0.4)),
    "run.friction_mode": pick("released", "always"),
    ...pick({}, { "jump.min_height": between(0, 40) }, { "jump.min_height": between(0, 40) },
      { "jump.release_speed": between(0, 99) }, { "jump.release_scale": between(0, 1) }, { "jump.release_gravity": between(1, 4) }),
    ...maybe({ "jump.max_fall_speed": between(100, 400) }),
    ...maybe({ "jump.hold_time": between(0, 0.2) }),
    ...maybe({ "jump.air_jump_height": between(10, 60) }),
    ...maybe(integrator === "exact" ? { "jump.hang_speed": between(0, 300), "jump.hang_gravity": between(0.3, 1) } : {}),
    ...pick({}, { "run.time_to_stop": between(0, 0.4) }, { "run.friction": between(0.7, 0.95) }),
    ...pick({}, { "run.air_time_to_stop": between(0, 1) }, { "run.air_friction": pick(0, 1, between(0.9, 1)) }),
  };
}
