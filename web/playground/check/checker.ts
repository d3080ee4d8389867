import { batch, computed, effect, type ReadonlySignal, signal } from "@preact/signals";
import type { CheckReport, Language, Level, Profile, WasmModule } from "hangtime";
import { language } from "../state/preferences";
import type { Tried } from "../state/problem";
import type { Workbench } from "../state/work";
import { Background } from "../worker/background";

/** The report so far. */
type Answer = Tried<CheckReport>;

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
  #worker: Background<CheckReport> | undefined;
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
    this.#running = subject;
    this.#workersLevel = level;
    this.#worker ??= new Background(this.#wasm, (answer) => this.#hear(answer));
    this.#worker.ask({ kind: "check", level: source, toml: profile.toToml(), effort });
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
    this.#worker?.stop();
    this.#worker = this.#workersLevel = undefined;
  }
}

/** Whether no other answer to the same question will follow. */
function isFinal({ value }: Answer): boolean {
  return !value || value.stage === "advice";
}
