import type { KeyName } from "../text/keys.en";

/** A slider's ends and step, with lengths in tiles, and the value that switching the key on gives it. */
export type Slider = readonly [low: number, high: number, step: number, whenOn?: number];

type Keys = Partial<Record<KeyName, Slider | "choice">>;

interface Group {
  readonly keys: Keys;
  /** Those that most tunings do without. */
  readonly more?: Keys;
}

/** Every key, in the order in which one tunes. A typed value may lie beyond a slider's ends. */
export const GROUPS = {
  jump: {
    keys: {
      "jump.height": [0.5, 8, 0.05],
      "jump.time_to_apex": [0.1, 1, 0.01],
      "jump.fall_multiplier": [0.5, 4, 0.05],
      "jump.max_fall_speed": [4, 50, 0.5, 25],
    },
    more: {
      "jump.airtime": [0.2, 2, 0.01],
      "jump.distance": [1, 16, 0.05],
      "jump.speed": [4, 50, 0.25],
      "jump.gravity": [10, 250, 1],
      "jump.running_height": [0.5, 10, 0.05, 4.5],
      "jump.spring_boost": [1, 3, 0.05],
    },
  },
  run: {
    keys: {
      "run.speed": [1, 24, 0.25],
      "run.time_to_speed": [0, 1, 0.01],
      "run.time_to_stop": [0, 1, 0.01],
    },
    more: {
      "run.acceleration": [5, 300, 1, 90],
      "run.deceleration": [0, 300, 1, 120],
      "run.turn_acceleration": [5, 600, 1, 200],
      "run.air_speed": [1, 24, 0.25, 9],
      "run.air_time_to_speed": [0, 1.5, 0.01, 0.2],
      "run.air_time_to_stop": [0, 1.5, 0.01, 0.3],
      "run.air_acceleration": [0, 300, 1, 45],
      "run.air_deceleration": [0, 300, 1, 30],
      "run.air_turn_acceleration": [0, 600, 1, 100],
      "run.friction": [0.5, 1, 0.005, 0.85],
      "run.air_friction": [0.5, 1, 0.005, 0.95],
      "run.friction_rate": [10, 240, 1],
      "run.friction_mode": "choice",
      "run.stop_speed": [0, 3, 0.05, 0.25],
    },
  },
  shape: {
    keys: {
      "jump.min_height": [0, 5, 0.05, 1],
      "jump.hang_speed": [0, 10, 0.25],
      "jump.hang_gravity": [0.05, 1, 0.05],
    },
    more: {
      "jump.release_speed": [0, 20, 0.25, 5],
      "jump.release_scale": [0, 1, 0.05, 0.5],
      "jump.release_mode": "choice",
      "jump.release_gravity": [1, 8, 0.1, 3],
      "jump.hold_time": [0, 0.4, 0.01],
    },
  },
  forgiveness: {
    keys: {
      "jump.coyote_time": [0, 0.3, 0.01],
      "jump.buffer_time": [0, 0.3, 0.01],
      "jump.corner_correction": [0, 0.75, 0.05],
    },
    more: {
      "jump.ledge_snap": [0, 1, 0.05],
      "jump.trigger": "choice",
      "jump.delay": [0, 0.3, 0.01],
    },
  },
  air: {
    keys: {
      "jump.air_jumps": [0, 5, 1],
      "jump.air_jump_height": [0.25, 8, 0.05, 2],
      "jump.air_jump_mode": "choice",
    },
    more: {
      "jump.air_jump_boost": [0, 4, 0.05],
    },
  },
  wall: {
    keys: {
      "wall.slide_speed": [0.5, 15, 0.25, 5],
      "wall.jump_height": [0.5, 8, 0.05, 3],
      "wall.push_speed": [0, 24, 0.25, 9],
      "wall.lock_time": [0, 0.6, 0.01],
    },
    more: {
      "wall.coyote_time": [0, 0.3, 0.01],
    },
  },
  dash: {
    keys: {
      "dash.speed": [8, 60, 0.5, 28],
      "dash.time": [0.03, 0.6, 0.01],
      "dash.cooldown": [0, 2, 0.05],
      "dash.air_dashes": [0, 5, 1],
    },
    more: {
      "dash.jump_carry": [0, 1, 0.05],
    },
  },
  climb: {
    keys: {
      "climb.speed": [0.5, 15, 0.25, 5],
      "crouch.height": [0.25, 2, 0.025, 0.5],
      "crouch.speed": [0, 15, 0.25, 4],
    },
    more: {
      "climb.through_floor": [0, 3, 0.25],
    },
  },
  body: {
    keys: {
      "body.width": [0.25, 3, 0.025],
      "body.height": [0.25, 4, 0.025],
      "ground.max_slope": [0, 85, 1],
      "ground.step_up": [0, 1, 0.05],
    },
    more: {
      "ground.slope_speed": "choice",
      "ground.step_down": [0, 1, 0.05, 0.25],
      "jump.platform_inheritance": [0, 1, 0.05],
      "jump.slope_inheritance": [0, 1, 0.05],
    },
  },
  simulation: {
    keys: {
      tick_rate: [10, 240, 1],
      integrator: "choice",
    },
  },
} as const satisfies Record<string, Group>;

export type GroupName = keyof typeof GROUPS;

export function keysIn(group: GroupName, part: keyof Group): [KeyName, Slider | "choice"][] {
  const parts: Group = GROUPS[group];
  return Object.entries(parts[part] ?? {}) as [KeyName, Slider | "choice"][];
}
