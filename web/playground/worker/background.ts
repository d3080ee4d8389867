import type { WasmModule } from "hangtime";
import { language } from "../state/preferences";
import type { Tried } from "../state/problem";
import { t } from "../text";
import InlineWorker from "./main?worker&inline";
import type { CheckQuestion, FitQuestion, Question } from "./questions";

/** The toolkit in a worker of its own, which answers in the page's language. */
export class Background<Answer> {
  readonly #wasm: WasmModule;
  readonly #worker = new InlineWorker();
  readonly #listening = new AbortController();

  constructor(wasm: WasmModule, hear: (answer: Tried<Answer>) => void) {
    this.#wasm = wasm;
    const { signal } = this.#listening;
    this.#worker.addEventListener("message", ({ data }) => hear(data), { signal });
    this.#worker.addEventListener("error", () => hear({ problem: t.value.common.workerFailed }), {
      signal,
    });
  }

  ask(question: CheckQuestion | FitQuestion): void {
    const whole: Question = { ...question, wasm: this.#wasm, language: language.peek() };
    this.#worker.postMessage(whole);
  }

  /** Nothing more is heard, even if it is already on its way. */
  stop(): void {
    this.#listening.abort();
    this.#worker.terminate();
  }
}
