import type { Block, Level, Point, Rect, Role } from "hangtime";
import { boxAround, heightOf, widthOf } from "../stage/geometry";
import type { Roles } from "../state/tables";

/** Each brush, with the character that it writes in a text grid. */
export const BRUSHES = {
  solid: "#",
  one_way: "=",
  slope_up: "/",
  slope_down: "\\",
  ladder: "H",
  hazard: "^",
  pickup: "o",
  forbidden: "!",
  start: "S",
  goal: "G",
  empty: ".",
} as const satisfies Partial<Record<Role | "slope_up" | "slope_down", string>>;

/** What the brushes mean, as roles by name. */
export const BRUSH_ROLES: Roles = {
  solid: [BRUSHES.solid],
  one_way: [BRUSHES.one_way],
  slope: [BRUSHES.slope_up, BRUSHES.slope_down],
  ladder: [BRUSHES.ladder],
  hazard: [BRUSHES.hazard],
  pickup: [BRUSHES.pickup],
  forbidden: [BRUSHES.forbidden],
  start: [BRUSHES.start],
  goal: [BRUSHES.goal],
  empty: [BRUSHES.empty],
};

export type Brush = keyof typeof BRUSHES;
export type Cell = readonly [column: number, row: number];
/** Rows of characters. */
export type Grid = string[][];

export const MAX_CELLS = 100_000;

export function sizeOf({ bounds, tileSize }: Level): Cell {
  return [Math.round(widthOf(bounds) / tileSize[0]), Math.round(heightOf(bounds) / tileSize[1])];
}

export function cellAt({ bounds, tileSize }: Level, [x, y]: Point): Cell {
  return [Math.floor((x - bounds.left) / tileSize[0]), Math.floor((y - bounds.top) / tileSize[1])];
}

export function areaOf({ bounds, tileSize: [across, down] }: Level, [column, row]: Cell): Rect {
  const [left, top] = [bounds.left + column * across, bounds.top + row * down];
  return { left, top, right: left + across, bottom: top + down };
}

/** A floor, a start and a goal. */
export function blankGrid(): Grid {
  const grid = resized([], [40, 16]);
  for (const row of grid.slice(-3)) row.fill(BRUSHES.solid);
  put(grid, [3, 12], "start");
  put(grid, [17, 12], "goal");
  return grid;
}

/** Grows or shrinks at the right and at the top, so that the ground stays where it is. */
export function resized(grid: Grid, [columns, rows]: Cell): Grid {
  return Array.from({ length: rows }, (_, row) =>
    Array.from(
      { length: columns },
      (_, column) => grid[row + grid.length - rows]?.[column] ?? BRUSHES.empty,
    ),
  );
}

/** Paints one cell, if it is in the grid. There is only one start, so painting it moves it. */
export function put(grid: Grid, [column, row]: Cell, brush: Brush): void {
  const cells = grid[row];
  if (cells?.[column] === undefined) return;
  if (brush === "start") {
    for (const other of grid.filter((each) => each.includes(BRUSHES.start))) {
      other[other.indexOf(BRUSHES.start)] = BRUSHES.empty;
    }
  }
  cells[column] = BRUSHES[brush];
}

export function count(grid: Grid, isCounted: (tile: string) => boolean): number {
  return grid.flat().filter(isCounted).length;
}

export function gridText(grid: Grid): string {
  return grid.map((row) => `${row.join("")}\n`).join("");
}

/** The characters of a text, if it is nothing but a grid of this size. */
export function gridIn(text: string, [columns, rows]: Cell): Grid | undefined {
  const grid = text
    .trimEnd()
    .split(/\r?\n/)
    .map((line) => Array.from(line.trimEnd()));
  const width = grid.reduce((most, row) => Math.max(most, row.length), 0);
  // Other characters may have been decoded wrongly, or have twins among the brushes.
  const isPlain = /^[ -~\r\n]*$/.test(text) && grid.length === rows && width === columns;
  return isPlain ? resized(grid, [columns, rows]) : undefined;
}

/** The nearest that whole tiles come to a level. Moving platforms and special surfaces have no tile. */
export function gridOf(level: Level): Grid {
  const grid = resized([], sizeOf(level));
  const cover = (area: Rect, brush: Brush) => {
    for (const cell of cellsIn(level, area)) put(grid, cell, brush);
  };
  for (const block of level.blocks()) cover(boxAround(block.corners), brushFor(block));
  for (const { area } of level.pickups) cover(area, "pickup");
  for (const { area } of level.forbidden) cover(area, "forbidden");
  for (const { area } of level.goals) cover(area, "goal");
  if (level.start) {
    put(grid, cellAt(level, [level.start[0], level.start[1] - level.tileSize[1] / 2]), "start");
  }
  return grid;
}

function brushFor({ material, corners: [[, left], [, right]] }: Block): Brush {
  if (material !== "solid" || left === right) return material;
  return left > right ? "slope_up" : "slope_down";
}

/** The cells that an area covers by a quarter or more each way, and at least one. */
function* cellsIn(level: Level, area: Rect): Generator<Cell> {
  const [across, down] = level.tileSize;
  const [columns, rows] = sizeOf(level);
  const [left, top] = cellAt(level, [area.left + across / 4, area.top + down / 4]);
  const [right, bottom] = cellAt(level, [area.right - across / 4, area.bottom - down / 4]);
  for (let row = Math.max(top, 0); row <= Math.min(Math.max(bottom, top), rows); row++) {
    for (
      let column = Math.max(left, 0);
      column <= Math.min(Math.max(right, left), columns);
      column++
    ) {
      yield [column, row];
    }
  }
}

/** Every cell on a straight stroke, so that a fast drag leaves no gaps. */
export function cellsBetween(from: Cell, to: Cell): Cell[] {
  const [across, down] = [to[0] - from[0], to[1] - from[1]];
  const steps = Math.max(Math.abs(across), Math.abs(down), 1);
  return Array.from({ length: steps + 1 }, (_, step) => [
    from[0] + Math.round((across * step) / steps),
    from[1] + Math.round((down * step) / steps),
  ]);
}
