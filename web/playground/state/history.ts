import { computed, type Signal, signal } from "@preact/signals";

const MAX_STEPS = 200;

export interface Steps<T> {
  /** Oldest first. */
  readonly past: readonly T[];
  readonly present: T;
  /** Nearest first. */
  readonly future: readonly T[];
}

/** A value with undo and redo. */
export class History<T> {
  readonly steps: Signal<Steps<T>>;
  #gesture: string | undefined;

  readonly present = computed(() => this.steps.value.present);
  readonly canUndo = computed(() => this.steps.value.past.length > 0);
  readonly canRedo = computed(() => this.steps.value.future.length > 0);
  /** Every earlier value, oldest first. */
  readonly past = computed(() => this.steps.value.past);

  constructor(present: T) {
    this.steps = signal({ past: [], present, future: [] });
  }

  /** Changes in a row that name the same gesture, such as one drag of a slider, undo as one. */
  push(next: T, gesture?: string): void {
    const { past, present } = this.steps.value;
    const continues = gesture !== undefined && gesture === this.#gesture;
    this.#gesture = gesture;
    this.steps.value = {
      past: continues ? past : [...past, present].slice(-MAX_STEPS),
      present: next,
      future: [],
    };
  }

  /** Changes every step alike, for a change that is not to be undone. */
  map(change: (step: T) => T): void {
    const { past, present, future } = this.steps.value;
    this.steps.value = {
      past: past.map(change),
      present: change(present),
      future: future.map(change),
    };
  }

  endGesture(): void {
    this.#gesture = undefined;
  }

  undo(): void {
    const { past, present, future } = this.steps.value;
    const earlier = past.at(-1);
    if (earlier === undefined) return;
    this.endGesture();
    this.steps.value = { past: past.slice(0, -1), present: earlier, future: [present, ...future] };
  }

  redo(): void {
    const { past, present, future } = this.steps.value;
    const [later, ...rest] = future;
    if (later === undefined) return;
    this.endGesture();
    this.steps.value = { past: [...past, present], present: later, future: rest };
  }
}
