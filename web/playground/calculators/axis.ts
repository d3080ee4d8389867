import { roundStep } from "../ui/steps";

/** The values that a graph shows along one side, and where on the screen each lies. */
export class Axis {
  readonly #low: number;
  readonly #from: number;
  readonly #to: number;
  /** Screen pixels for each unit of value. */
  scale: number;

  /** Covers zero and all of `values`, between two places on the screen. */
  constructor(values: readonly number[], from: number, to: number) {
    const low = values.reduce((least, value) => Math.min(least, value), 0);
    const high = values.reduce((most, value) => Math.max(most, value), 0);
    this.#low = low;
    this.#from = from;
    this.#to = to;
    this.scale = Math.abs(to - from) / ((high - low) * 1.06 || 1);
  }

  place(value: number): number {
    return this.#from + Math.sign(this.#to - this.#from) * (value - this.#low) * this.scale;
  }

  /** Round values that lie at least `gap` pixels apart. */
  ticks(gap: number): number[] {
    const step = roundStep(gap / this.scale);
    const first = Math.ceil(this.#low / step);
    const last = Math.floor((this.#low + Math.abs(this.#to - this.#from) / this.scale) / step);
    return Array.from({ length: last - first + 1 }, (_, index) => (first + index) * step);
  }
}
