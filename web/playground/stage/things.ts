import type { Level, LevelPlace, Point, Profile, Rect } from "hangtime";
import type { Moment } from "../play/run";
import { drawFeatures } from "./blocks";
import { cornersOf, heightOf, middleOf, overlaps, TURN, widthOf } from "./geometry";
import { drawGift, isOpen } from "./locks";
import { nameColour } from "./palette";
import { fillDisc, fillShape, type Sheet, strokeLine } from "./pen";

/** How strongly a place is drawn while it does not count. */
const LOCKED_ALPHA = 0.4;

/** The moving platforms, where they are `seconds` into the run, and their tracks. */
export function drawPlatforms(sheet: Sheet, level: Level, seconds: number): void {
  const { pen, palette, tile, dot } = sheet;
  if (level.platforms.length === 0) return;
  const places = level.platformsAt(seconds);
  for (const [index, { rect, path, looped, material, surface }] of level.platforms.entries()) {
    const home = middleOf(rect);
    const stops = [home, ...path.map(([x, y]): Point => [home[0] + x, home[1] + y])];
    strokeLine(sheet, looped ? [...stops, home] : stops, palette.grid, 3 * dot);
    for (const stop of stops) fillDisc(sheet, stop, 4 * dot, palette.belt);

    const box = places[index] ?? rect;
    if (material === "solid") {
      pen.fillStyle = palette.wood;
      pen.beginPath();
      pen.roundRect(box.left, box.top, widthOf(box), heightOf(box), tile * 0.12);
      pen.fill();
      fillDisc(sheet, middleOf(box), Math.min(heightOf(box), tile) * 0.2, palette.woodShade);
    }
    drawFeatures(sheet, { corners: cornersOf(box), material, surface });
  }
}

/** Goals, pickups and forbidden places. `seconds` makes them wave and bob. */
export function drawPlaces(
  sheet: Sheet,
  level: Level,
  { unlocks }: Profile,
  view: Rect,
  { collected, held }: Pick<Moment, "collected" | "held">,
  seconds: number,
): void {
  const inView = (places: readonly LevelPlace[]) =>
    places.filter(({ area }) => overlaps(area, view));
  for (const { area } of inView(level.forbidden)) drawForbidden(sheet, area);
  for (const goal of inView(level.goals)) {
    sheet.pen.globalAlpha = isOpen(goal, held) ? 1 : LOCKED_ALPHA;
    drawFlag(sheet, goal.area, seconds);
  }
  for (const place of inView(level.pickups)) {
    const [name] = place.gives;
    const isTaken = collected.has(place);
    sheet.pen.globalAlpha = isTaken ? 0.18 : isOpen(place, held) ? 1 : LOCKED_ALPHA;
    if (name === undefined) drawCoin(sheet, place.area, isTaken ? 0 : seconds);
    else drawGift(sheet, middleOf(place.area), nameColour(level, name), name in unlocks);
  }
  sheet.pen.globalAlpha = 1;
}

function drawForbidden(sheet: Sheet, area: Rect): void {
  const { palette, tile, dot } = sheet;
  const [x, y] = middleOf(area);
  const corners = cornersOf(area);
  fillShape(sheet, corners, `${palette.ghost}26`);
  strokeLine(sheet, [...corners, corners[0]], palette.ghost, dot, [3 * dot, 3 * dot]);
  fillDisc(sheet, [x, y], tile * 0.28, palette.ghost);
  strokeLine(
    sheet,
    [
      [x - tile * 0.14, y],
      [x + tile * 0.14, y],
    ],
    palette.paper,
    tile * 0.09,
  );
}

function drawFlag(sheet: Sheet, area: Rect, seconds: number): void {
  const { palette, tile } = sheet;
  const x = middleOf(area)[0] - tile * 0.25;
  const foot = heightOf(area) > 4 * tile ? middleOf(area)[1] : area.bottom;
  const top = foot - tile * 1.7;
  const edge = (side: number) =>
    Array.from({ length: 9 }, (_, index): Point => {
      const along = index / 8;
      const wave = Math.sin(along * 5 - seconds * 5) * along * 0.09;
      return [x + along * tile, top + tile * (0.42 + side * 0.33 * (1 - along) + wave)];
    });
  fillShape(sheet, cornersOf(area), `${palette.coin}2e`);
  fillShape(sheet, [...edge(-1), ...edge(1).reverse()], palette.hero);
  strokeLine(
    sheet,
    [
      [x, foot - tile * 0.05],
      [x, top],
    ],
    palette.ink,
    tile * 0.09,
  );
  fillDisc(sheet, [x, top], tile * 0.11, palette.coin);
}

function drawCoin({ pen, palette, tile }: Sheet, area: Rect, seconds: number): void {
  const [x, y] = middleOf(area);
  const phase = seconds * 2.5 + x / tile;
  const radius = tile * 0.28;
  pen.fillStyle = palette.coin;
  pen.strokeStyle = palette.coinShade;
  pen.lineWidth = tile * 0.07;
  pen.beginPath();
  pen.ellipse(
    x,
    y + Math.sin(phase) * tile * 0.05,
    radius * (0.8 + 0.2 * Math.cos(phase * 1.3)),
    radius,
    0,
    0,
    TURN,
  );
  pen.fill();
  pen.stroke();
}
