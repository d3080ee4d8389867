import type { FitOptions, Language, LevelSource, TraceFile, WasmModule } from "hangtime";

/** What takes too long to work out beside the game. */
export type Question = { readonly wasm: WasmModule; readonly language: Language } & (
  | CheckQuestion
  | FitQuestion
);

/** It is answered after each stage. */
export interface CheckQuestion {
  readonly kind: "check";
  /** Absent when it is the same as in the last question. */
  readonly level?: LevelSource;
  readonly toml: string;
  readonly effort: number;
}

export interface FitQuestion {
  readonly kind: "fit";
  readonly traces: readonly TraceFile[];
  readonly options: FitOptions;
}
