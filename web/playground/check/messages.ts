import type { CheckReport, Language, LevelSource, WasmModule } from "hangtime";
import type { Tried } from "../state/problem";

export interface Question {
  readonly wasm: WasmModule;
  /** Absent when it is the same as in the last question. */
  readonly level?: LevelSource;
  readonly language: Language;
  readonly toml: string;
  readonly effort: number;
}

/** The report so far. */
export type Answer = Tried<CheckReport>;

/** Whether no other answer to the same question will follow. */
export function isFinal({ value }: Answer): boolean {
  return !value || value.stage === "advice";
}
