import type { Block, Level, LevelPlace, Point, Rect } from "hangtime";
import { boxAround, heightOf, middleOf, overlaps, widthOf } from "./geometry";
import { nameColour } from "./palette";
import { fillDisc, fillShape, type Sheet, strokeLine } from "./pen";

/** Whether a place counts. */
export function isOpen({ needs }: LevelPlace, held: readonly string[]) {
  return needs.every((name) => held.includes(name));
}

/** A door has the colour of its key. An open one leaves its outline. */
export function drawDoor(sheet: Sheet, level: Level, door: Block, held: readonly string[]): void {
  const { corners, needs = "" } = door;
  const { dot, tile, palette } = sheet;
  const colour = nameColour(level, needs);
  const outline = [...corners, corners[0]];
  if (held.includes(needs)) {
    return strokeLine(sheet, outline, `${colour}88`, dot, [3 * dot, 4 * dot]);
  }
  const [x, y] = middleOf(boxAround(corners));
  fillShape(sheet, corners, colour);
  strokeLine(sheet, outline, colour, 2 * dot);
  fillDisc(sheet, [x, y - tile * 0.08], tile * 0.14, palette.eyes);
  strokeLine(
    sheet,
    [
      [x, y],
      [x, y + tile * 0.2],
    ],
    palette.eyes,
    tile * 0.11,
  );
}

/** A key, or a star for what changes the tuning. */
export function drawGift(sheet: Sheet, middle: Point, colour: string, isUnlock: boolean): void {
  const { tile, palette } = sheet;
  const at = (x: number, y: number): Point => [middle[0] + x * tile, middle[1] + y * tile];
  if (isUnlock) {
    const star = Array.from({ length: 10 }, (_, index) => {
      const [radius, angle] = [index % 2 === 0 ? 0.48 : 0.22, (index * Math.PI) / 5];
      return at(radius * Math.sin(angle), -radius * Math.cos(angle));
    });
    return fillShape(sheet, star, colour);
  }
  strokeLine(sheet, [at(0, 0), at(0.38, 0), at(0.38, 0.18)], colour, tile * 0.13);
  strokeLine(sheet, [at(0.18, 0), at(0.18, 0.15)], colour, tile * 0.11);
  fillDisc(sheet, at(-0.2, 0), tile * 0.24, colour);
  fillDisc(sheet, at(-0.2, 0), tile * 0.09, palette.paper);
}

/** An arch for each exit. One that is locked, or that leads nowhere known, is faint. */
export function drawExits(sheet: Sheet, level: Level, view: Rect, held: readonly string[]): void {
  const { pen, palette, dot } = sheet;
  for (const exit of level.exits.filter(({ area }) => overlaps(area, view))) {
    const { area, needs, to } = exit;
    const colour = needs[0] === undefined ? palette.route : nameColour(level, needs[0]);
    const round = Math.min(widthOf(area), heightOf(area)) / 2;
    pen.fillStyle = `${colour}${to && isOpen(exit, held) ? "77" : "1c"}`;
    pen.strokeStyle = colour;
    pen.lineWidth = 2 * dot;
    pen.beginPath();
    pen.roundRect(area.left, area.top, widthOf(area), heightOf(area), [round, round, 0, 0]);
    pen.fill();
    pen.stroke();
  }
}
