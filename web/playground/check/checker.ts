import { batch, computed, effect, type ReadonlySignal, signal } from "@preact/signals";
import type { Language, Level, Profile, WasmModule } from "hangtime";
import { language } from "../state/preferences";
import type { Workbench } from "../state/work";
import { t } from "../text";
import { type Answer, isFinal, type Question } from "./messages";
import CheckWorker from "./worker?worker&inline";

interface Subject {
  readonly level: Level;
  readonly profile: Profile;
  readonly effort: number;
  readonly language: Language;
}

/** An outdated check gets this long to finish. Most do, which is cheaper than a new worker. */
const PATIENCE_MS = 700;
const THOROUGH_EFFORT = 8;

/** Checks the level in a worker whenever it or the tuning changes. Only the latest change waits. */
export class Checker {
  readonly isThorough = signal(false);
  readonly #wasm: WasmModule;
  readonly #wanted: ReadonlySignal<Subject>;
  readonly #latest = signal<{ subject: Subject; answer: Answer } | undefined>();
  #worker: Worker | undefined;
  #workersLevel: Level | undefined;
  #running: Subject | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;

  /** The last answer about this level. While {@link isBusy}, it is partial or out of date. */
  readonly answer = computed(() => {
    const latest = this.#latest.value;
    return latest?.subject.level === this.#wanted.value.level ? latest.answer : undefined;
  });

  readonly isBusy = computed(() => {
    const latest = this.#latest.value;
    return latest?.subject !== this.#wanted.value || !isFinal(latest.answer);
  });

  constructor(bench: Workbench, wasm: WasmModule) {
    this.#wasm = wasm;
    this.#wanted = computed(() => ({
      level: bench.level.value,
      profile: bench.profile.value,
      language: language.value,
      effort: this.isThorough.value ? THOROUGH_EFFORT : 1,
    }));
    effect(() => {
      const subject = this.#wanted.value;
      if (this.#running) this.#timer ??= setTimeout(() => this.#abandon(), PATIENCE_MS);
      else this.#ask(subject);
    });
  }

  #ask(subject: Subject): void {
    const { level, profile, effort } = subject;
    const source = level === this.#workersLevel ? undefined : level.source();
    const question: Question = {
      wasm: this.#wasm,
      level: source,
      language: subject.language,
      toml: profile.toToml(),
      effort,
    };
    this.#running = subject;
    this.#workersLevel = level;
    this.#worker ??= this.#startWorker();
    this.#worker.postMessage(question);
  }

  #startWorker(): Worker {
    const worker = new CheckWorker();
    const hear = (answer: Answer) => worker === this.#worker && this.#hear(answer);
    worker.addEventListener("message", ({ data }: MessageEvent<Answer>) => hear(data));
    worker.addEventListener("error", () => hear({ problem: t.value.check.failed }));
    return worker;
  }

  #hear(answer: Answer): void {
    // After a failure, such as running out of memory, the worker's state cannot be trusted.
    if (answer.problem) this.#dropWorker();
    batch(() => {
      const subject = this.#running;
      if (subject) this.#latest.value = { subject, answer: this.#overEarlier(subject, answer) };
      if (isFinal(answer)) this.#catchUp();
    });
  }

  /** The goal comes first. Until the rest follows, the earlier map stays, or it would flicker. */
  #overEarlier({ level }: Subject, answer: Answer): Answer {
    const latest = this.#latest.value;
    const earlier = latest?.subject.level === level ? latest.answer.value : undefined;
    if (!earlier || answer.value?.stage !== "goal") return answer;
    const { map, spots, pickups, forbidden } = earlier;
    return { value: { ...answer.value, map, spots, pickups, forbidden } };
  }

  #abandon(): void {
    this.#dropWorker();
    this.#catchUp();
  }

  #catchUp(): void {
    clearTimeout(this.#timer);
    this.#timer = this.#running = undefined;
    if (this.isBusy.value) this.#ask(this.#wanted.value);
  }

  #dropWorker(): void {
    this.#worker?.terminate();
    this.#worker = this.#workersLevel = undefined;
  }
}
