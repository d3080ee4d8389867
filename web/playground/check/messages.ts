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

export type Answer = Tried<CheckReport>;
