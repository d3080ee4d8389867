import { batch, computed, effect, signal } from "@preact/signals";
import type { Level, Profile, WasmModule } from "hangtime";
import type { Workbench } from "../state/work";
import { t } from "../text";
import type { Answer, Question } from "./messages";
import CheckWorker from "./worker?worker&inline";

interface Subject {
  readonly level: Level;
  readonly profile: Profile;
}

/** An outdated check gets this long to finish. Most do, which is cheaper than starting a new worker. */
const PATIENCE_MS = 700;

/** Checks the level in a worker whenever it or the tuning changes. Only the latest change waits its turn. */
export class Checker {
  readonly #bench: Workbench;
  readonly #wasm: WasmModule;
  readonly #latest = signal<(Subject & { answer: Answer }) | undefined>();
  #worker: Worker | undefined;
  #workersLevel: Level | undefined;
  #running: Subject | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;

  /** The last answer about this level, which is for an earlier tuning while {@link isBusy}. */
  readonly answer = computed(() => {
    const latest = this.#latest.value;
    return latest?.level === this.#bench.level.value ? latest.answer : undefined;
  });

  readonly isBusy = computed(
    () => !this.answer.value || this.#latest.value?.profile !== this.#bench.profile.value,
  );

  constructor(bench: Workbench, wasm: WasmModule) {
    this.#bench = bench;
    this.#wasm = wasm;
    effect(() => {
      const subject = { level: bench.level.value, profile: bench.profile.value };
      if (this.#running) this.#timer ??= setTimeout(() => this.#abandon(), PATIENCE_MS);
      else this.#ask(subject);
    });
  }

  #ask(subject: Subject): void {
    const { level, profile } = subject;
    const source = level === this.#workersLevel ? undefined : level.source();
    this.#running = subject;
    this.#workersLevel = level;
    this.#worker ??= this.#startWorker();
    this.#worker.postMessage({
      wasm: this.#wasm,
      level: source,
      toml: profile.toToml(),
    } satisfies Question);
  }

  #startWorker(): Worker {
    const worker = new CheckWorker();
    worker.addEventListener(
      "message",
      ({ data }: MessageEvent<Answer>) => worker === this.#worker && this.#hear(data),
    );
    worker.addEventListener(
      "error",
      () => worker === this.#worker && this.#hear({ problem: t.value.check.failed }),
    );
    return worker;
  }

  #hear(answer: Answer): void {
    // After a failure, such as running out of memory, the worker's state cannot be trusted.
    if (answer.problem) this.#dropWorker();
    batch(() => {
      this.#latest.value = this.#running && { ...this.#running, answer };
      this.#catchUp();
    });
  }

  #abandon(): void {
    this.#dropWorker();
    this.#catchUp();
  }

  #catchUp(): void {
    clearTimeout(this.#timer);
    this.#timer = this.#running = undefined;
    if (this.isBusy.value)
      this.#ask({ level: this.#bench.level.value, profile: this.#bench.profile.value });
  }

  #dropWorker(): void {
    this.#worker?.terminate();
    this.#worker = this.#workersLevel = undefined;
  }
}
