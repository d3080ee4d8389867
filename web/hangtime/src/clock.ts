import * as wasm from "../wasm/hangtime.js";
import { call } from "./boundary.js";
import { type Input, pack, unpack } from "./input.js";

/**
 * Turns display frames into ticks, so that the display's rate changes nothing.
 *
 * Each press reaches exactly one tick, however short the press or long the frame.
 *
 * @example
 * ```ts
 * clock.frame(seconds, held);
 * for (const input of clock.ticks()) player.step(input);
 * draw(player.positionAt(clock.blend));
 * ```
 */
export class Clock {
  readonly #raw: wasm.Clock;

  /**
   * @param tickRate - Ticks a second: the profile's {@link Profile.tickRate}.
   * @throws {@link HangtimeError} unless it is from 1 to 1,000.
   */
  constructor(tickRate: number) {
    this.#raw = call(() => new wasm.Clock(tickRate));
  }

  /**
   * Adds a frame's seconds, 0.25 at the most, and what is held now. To report a key between
   * frames, pass 0 seconds.
   */
  frame(seconds: number, held: Input): void {
    this.#raw.frame(seconds, pack(held));
  }

  /** The input of each tick that is due. */
  *ticks(): Generator<Input, void, void> {
    for (let word; (word = this.#raw.tick()) !== undefined;) yield unpack(word);
  }

  /** How far the display is from the last tick to the next, from 0 to 1. */
  get blend(): number {
    return this.#raw.blend();
  }
}
