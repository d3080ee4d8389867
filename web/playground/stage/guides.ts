import type { Point } from "hangtime";
import type { Moment } from "../play/run";
import { drawTag, fillDisc, type Sheet, strokeLine } from "./pen";

/** A dot for each tick, so that their spacing shows the speed. */
export function drawTrail(sheet: Sheet, moments: readonly Moment[]): void {
  const { pen, palette, dot } = sheet;
  let last: Point | undefined;
  for (const [index, { feet }] of moments.entries()) {
    if (last && Math.hypot(feet[0] - last[0], feet[1] - last[1]) < dot) continue;
    last = feet;
    pen.globalAlpha = (0.75 * (index + 1)) / moments.length;
    fillDisc(sheet, feet, 1.8 * dot, palette.hero);
  }
  pen.globalAlpha = 1;
}

/** A predicted path. If `label` is given and the path rises, its rise is written at its top. */
export function drawArc(
  sheet: Sheet,
  arc: readonly Point[],
  colour: string,
  label?: (rise: number) => string,
): void {
  const [first, last] = [arc[0], arc.at(-1)];
  if (!first || !last) return;
  const { dot } = sheet;
  // Dashes are counted from the landing, so that they hold still during a flight.
  strokeLine(sheet, arc.toReversed(), colour, 1.75 * dot, [4 * dot, 6 * dot]);
  fillDisc(sheet, last, 3.5 * dot, colour);
  const peak = arc.reduce((highest, point) => (point[1] < highest[1] ? point : highest));
  if (label && peak !== first) {
    drawTag(sheet, [peak[0], peak[1] - 2 * dot], label(first[1] - peak[1]), colour);
  }
}
