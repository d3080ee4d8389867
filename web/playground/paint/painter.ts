import { signal } from "@preact/signals";
import type { Level, Point } from "hangtime";
import { attempt } from "../state/problem";
import { openFile, PAINTED_PATH, type Workbench } from "../state/work";
import { t } from "../text";
import {
  blankGrid,
  type Brush,
  type Cell,
  type Grid,
  gridOf,
  MAX_CELLS,
  put,
  resized,
  sizeOf,
} from "./grid";

/** The size that a grid's tiles have unless its settings say otherwise. */
const GRID_TILE = 16;

/** Edits the level as a text grid. Each change goes through the same reader as a file does. */
export class Painter {
  /** Nothing while the stage is for playing. */
  readonly brush = signal<Brush | undefined>();
  readonly cursor = signal<Cell | undefined>();
  readonly problem = signal<string | undefined>();
  readonly #bench: Workbench;
  /** The grid behind each painted level, so that it need not be traced from the level again. */
  readonly #grids = new WeakMap<Level, Grid>();

  constructor(bench: Workbench) {
    this.#bench = bench;
  }

  startBlank(): void {
    this.#show(blankGrid(), this.#bench.level.value.tileSize);
    this.brush.value = "solid";
  }

  /** All painting up to the next `history.endGesture()` undoes as one. */
  paint(cells: readonly Cell[], brush: Brush): void {
    const level = this.#bench.level.value;
    if (!this.#allows(sizeOf(level))) return;
    const before = this.#gridOf(level);
    const grid = before.map((row) => [...row]);
    for (const cell of cells) put(grid, cell, brush);
    if (textOf(grid) !== textOf(before)) this.#show(grid, level.tileSize, "paint");
  }

  resize(size: Cell): boolean {
    const level = this.#bench.level.value;
    return (
      this.#allows(size) &&
      this.#allows(sizeOf(level)) &&
      this.#show(resized(this.#gridOf(level), size), level.tileSize)
    );
  }

  stop(): void {
    this.brush.value = this.cursor.value = this.problem.value = undefined;
  }

  #allows(size: Cell): boolean {
    const isFine =
      size.every((count) => Number.isInteger(count) && count >= 2) &&
      size[0] * size[1] <= MAX_CELLS;
    this.problem.value = isFine ? undefined : t.value.paint.badSize(MAX_CELLS);
    return isFine;
  }

  #gridOf(level: Level): Grid {
    return this.#grids.get(level) ?? gridOf(level);
  }

  #show(grid: Grid, tileSize: Point, gesture?: string): boolean {
    const source = {
      path: PAINTED_PATH,
      files: { [PAINTED_PATH]: textOf(grid) },
      settings: tileSize.every((side) => side === GRID_TILE) ? {} : { tile_size: tileSize },
    };
    this.problem.value = attempt(() => {
      const file = openFile(source);
      this.#grids.set(file.level, grid);
      this.#bench.change({ file }, gesture);
    }).problem;
    return this.problem.value === undefined;
  }
}

function textOf(grid: Grid): string {
  return grid.map((row) => `${row.join("")}\n`).join("");
}
