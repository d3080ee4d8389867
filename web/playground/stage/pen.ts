import type { Point } from "hangtime";
import { TURN } from "./geometry";
import type { Palette } from "./palette";

/** A canvas that is set up to draw in a level's pixels. */
export interface Sheet {
  readonly pen: CanvasRenderingContext2D;
  readonly palette: Palette;
  /** The size of a tile, by which decoration is scaled. */
  readonly tile: number;
  /** One CSS pixel, by which marks and labels are scaled. */
  readonly dot: number;
}

export function trace(path: CanvasPath, points: readonly Point[]): void {
  for (const [index, [x, y]] of points.entries()) {
    if (index === 0) path.moveTo(x, y);
    else path.lineTo(x, y);
  }
}

export function fillShape({ pen }: Sheet, points: readonly Point[], colour: string): void {
  pen.fillStyle = colour;
  pen.beginPath();
  trace(pen, points);
  pen.fill();
}

/** The width and the dashes are in the level's pixels. */
export function strokeLine(
  { pen }: Sheet,
  points: readonly Point[],
  colour: string,
  width: number,
  dashes: number[] = [],
): void {
  pen.strokeStyle = colour;
  pen.lineWidth = width;
  pen.lineCap = pen.lineJoin = "round";
  pen.setLineDash(dashes);
  pen.beginPath();
  trace(pen, points);
  pen.stroke();
  pen.setLineDash([]);
}

export function fillDisc({ pen }: Sheet, [x, y]: Point, radius: number, colour: string): void {
  pen.fillStyle = colour;
  pen.beginPath();
  pen.arc(x, y, radius, 0, TURN);
  pen.fill();
}

/** A small label whose foot is at a point. It is the same size at any zoom. */
export function drawTag(
  { pen, palette, dot }: Sheet,
  [x, y]: Point,
  text: string,
  colour: string,
): void {
  pen.save();
  pen.translate(x, y);
  pen.scale(dot, dot);
  pen.font = "700 11px Figtree, sans-serif";
  pen.textAlign = "center";
  const width = Math.max(pen.measureText(text).width + 12, 18);
  pen.fillStyle = colour;
  pen.beginPath();
  pen.roundRect(-width / 2, -23, width, 18, 9);
  trace(pen, [
    [-4, -6],
    [4, -6],
    [0, -1],
  ]);
  pen.fill();
  pen.fillStyle = palette.paper;
  pen.fillText(text, 0, -10);
  pen.restore();
}
