import * as wasm from "../wasm/hangtime.js";
import { call } from "./boundary.js";

/** What the player holds during one tick. Presses and releases are worked out from it. */
export interface Input {
  readonly left?: boolean | undefined;
  readonly right?: boolean | undefined;
  /** Climbs up. */
  readonly up?: boolean | undefined;
  /** Climbs down or crouches. With a jump, drops through a one-way platform. */
  readonly down?: boolean | undefined;
  readonly jump?: boolean | undefined;
  readonly dash?: boolean | undefined;
  /** An analogue stick, from -1 (left) to 1 (right). `left` and `right` override it. */
  readonly stick?: number | undefined;
}

/**
 * One input for each tick of a string such as `"30 right; 20 right jump; 10"`.
 *
 * @throws {@link HangtimeError} at the step that cannot be read.
 */
export function parseInputs(text: string): Input[] {
  const known = new Map<number, Input>();
  return Array.from(
    call(() => wasm.parse_inputs(text)),
    (word) => {
      if (!known.has(word)) known.set(word, unpack(word));
      return known.get(word)!;
    },
  );
}

/** The string that {@link parseInputs} and `hangtime run --inputs` read, from one input a tick. */
export function formatInputs(inputs: readonly Input[]): string {
  return call(() => wasm.format_inputs(Int32Array.from(inputs, pack)));
}

// An input crosses to WebAssembly as one word: a bit for each button, and the stick above them.
const BUTTONS = ["left", "right", "up", "down", "jump", "dash"] as const;
const STICK_SHIFT = 8;
const FULL_TILT = 1000;

/** @internal */
export function pack(input: Input): number {
  // Text has none of the buttons, and would quietly stand still.
  if (typeof input !== "object") {
    throw new TypeError("an input is an object such as { jump: true }");
  }
  const tilt = Math.round(Math.min(Math.max(input.stick ?? 0, -1), 1) * FULL_TILT);
  return BUTTONS.reduce(
    (word, name, bit) => (input[name] ? word | (1 << bit) : word),
    tilt << STICK_SHIFT,
  );
}

/** @internal */
export function unpack(word: number): Input {
  const held = BUTTONS.filter((_, bit) => word & (1 << bit)).map((name) => [name, true]);
  const tilt = word >> STICK_SHIFT;
  return { ...Object.fromEntries(held), ...(tilt !== 0 && { stick: tilt / FULL_TILT }) };
}

/** @internal */
export function packAll(inputs: string | readonly Input[]): Int32Array {
  return typeof inputs === "string" ? wasm.parse_inputs(inputs) : Int32Array.from(inputs, pack);
}
