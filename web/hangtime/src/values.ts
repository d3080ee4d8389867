/** An x and a y. */
export type Point = readonly [x: number, y: number];

/**
 * A plain number of pixels, seconds or degrees, or text with a unit: `"3 tiles"`, `"6 ticks"`,
 * `"100 ms"`, `"8 tiles/s"`, `"0.5 px/frame^2"`.
 */
export type Quantity = number | string;

/** An upright box in a level's pixels, with y down. */
export interface Rect {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
}

/** A file to save. */
export interface TextFile {
  readonly name: string;
  readonly text: string;
}
