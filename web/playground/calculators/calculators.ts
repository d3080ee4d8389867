import { computed, signal } from "@preact/signals";
import { attempt } from "../state/problem";
import { t } from "../text";
import type { OptionName, Typed } from "./calculator";
import { jump } from "./jump";
import { point } from "./point";
import { speed } from "./speed";
import { launch, target } from "./throw";

export const CALCULATORS = { jump, throw: launch, aim: target, speed, point };
export type CalculatorName = keyof typeof CALCULATORS;

/** What is typed into each calculator, and the answer of the one that is chosen. */
export class Calculators {
  readonly chosen = signal<CalculatorName>("jump");
  readonly #forms = signal<Partial<Record<CalculatorName, Typed>>>({});

  readonly typed = computed(
    () => this.#forms.value[this.chosen.value] ?? CALCULATORS[this.chosen.value].example,
  );

  /** Without the boxes that are empty. */
  readonly given = computed<Typed>(() =>
    Object.fromEntries(Object.entries(this.typed.value).filter(([, text]) => text.trim())),
  );

  readonly result = computed(() =>
    attempt(() => CALCULATORS[this.chosen.value].solve(this.given.value, t.value)),
  );

  type(name: OptionName, text: string): void {
    this.fill({ ...this.typed.value, [name]: text });
  }

  fill(typed: Typed): void {
    this.#forms.value = { ...this.#forms.value, [this.chosen.value]: typed };
  }
}
