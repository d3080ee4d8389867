import type { Control } from "./keys";

/** Buttons in the standard layout. */
const BUTTONS: [number, Control][] = [
  [0, "jump"],
  [1, "dash"],
  [2, "dash"],
  [4, "rewind"],
  [12, "up"],
  [13, "down"],
  [14, "left"],
  [15, "right"],
];
const RESTART = 8;
const PAUSE = 9;
const SIDEWAYS_TILT = 0.35;
/** Wider than the sideways one, so that running with a slanted thumb does not crouch. */
const UPRIGHT_TILT = 0.6;

export interface PadState {
  readonly held: Control[];
  readonly restart: boolean;
  readonly pause: boolean;
}

/** What is held on all of the gamepads together. */
export function readGamepads(): PadState {
  const pads = connected();
  const isDown = (index: number) => pads.some((pad) => pad.buttons[index]?.pressed);
  const held = BUTTONS.filter(([index]) => isDown(index)).map(([, control]) => control);
  for (const { axes } of pads) {
    const [x = 0, y = 0] = axes;
    if (Math.abs(x) > SIDEWAYS_TILT) held.push(x < 0 ? "left" : "right");
    if (Math.abs(y) > UPRIGHT_TILT) held.push(y < 0 ? "up" : "down");
  }
  return { held, restart: isDown(RESTART), pause: isDown(PAUSE) };
}

function connected(): Gamepad[] {
  try {
    return navigator.getGamepads().filter((pad) => pad !== null);
  } catch {
    // Frames and insecure pages may forbid gamepads.
    return [];
  }
}
