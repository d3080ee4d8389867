import type { Point } from "hangtime";
import type { Texts } from "../text/en";

export type OptionName = keyof Texts["options"];

/** What has been typed into a form's boxes. The toolkit reads it, units and all. */
export type Typed = Readonly<Partial<Record<OptionName, string>>>;

export interface Series {
  readonly label: string;
  /** `dots` is for values that exist only at ticks, `dashed` for a comparison and `rings` for places. */
  readonly mark: "line" | "dashed" | "dots" | "rings";
  readonly points: readonly Point[];
}

export interface Chart {
  readonly axes: readonly [x: string, y: string];
  readonly series: readonly Series[];
  /** Whether both axes are lengths, so that angles must look true. */
  readonly isToScale?: boolean;
}

export interface Table {
  /** The heading of each column, the names' included. */
  readonly head: readonly string[];
  readonly rows: readonly (readonly [name: string, ...values: (number | null | undefined)[]])[];
}

export interface Result {
  /** The few numbers that were asked for. */
  readonly answers: readonly (readonly [name: string, value: number, unit: string])[];
  readonly chart: Chart;
  readonly tables: readonly Table[];
  readonly warnings: readonly string[];
}

export interface Calculator {
  readonly options: readonly OptionName[];
  /** Those that most questions do without. */
  readonly more: readonly OptionName[];
  readonly example: Typed;
  /** The boxes that play no part beside what has been typed. */
  unused?(typed: Typed): readonly OptionName[];
  /** What an empty box is taken for, where that depends on the others. */
  implied?(typed: Typed): Typed;
  /** @throws if the toolkit refuses what was typed. */
  solve(typed: Typed, texts: Texts): Result;
}

export const ENGINE_OPTIONS = [
  "tick_rate",
  "tile_size",
  "pixels_per_unit",
  "damping",
  "substeps",
] as const;
