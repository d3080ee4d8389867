import { signal } from "@preact/signals";
import type { LevelSettings, Point } from "hangtime";
import { isPainting } from "../state/level-file";
import { isSame, only, textOf } from "../state/plain";
import { attempt } from "../state/problem";
import type { Shelf } from "../state/shelf";
import type { Workbench } from "../state/work";
import { t } from "../text";
import {
  blankGrid,
  type Brush,
  BRUSH_ROLES,
  BRUSHES,
  type Cell,
  count,
  type Grid,
  gridIn,
  gridOf,
  gridText,
  MAX_CELLS,
  put,
  resized,
  sizeOf,
} from "./grid";

/** The size that a grid's tiles have unless its settings say otherwise. */
const GRID_TILE = 16;
const PLACES = ["start", "goal"] as const;

/**
 * Edits the level as a text grid. Each change goes through the same reader as a file does. Any level
 * but a painting is copied to a new one first, and stays on the shelf as it was.
 */
export class Painter {
  /** Nothing while the stage is for playing. */
  readonly brush = signal<Brush | undefined>();
  readonly cursor = signal<Cell | undefined>();
  readonly problem = signal<string | undefined>();
  /** How many tiles the last change cut off, if it was a change of size. */
  readonly cutOff = signal(0);
  readonly #bench: Workbench;

  constructor(bench: Workbench) {
    this.#bench = bench;
    bench.shelf.subscribe(() => (this.cutOff.value = 0));
  }

  startBlank(): void {
    this.#show(() => this.#newPainting(blankGrid()));
    this.brush.value = "solid";
  }

  /** All painting up to the next `history.endGesture()` undoes as one. */
  paint(cells: readonly Cell[], brush: Brush): void {
    if (!this.#allows(sizeOf(this.#bench.level.value))) return;
    const grid = this.#grid();
    const before = gridText(grid);
    for (const cell of cells) put(grid, cell, brush);
    if (gridText(grid) === before) return;
    this.#show(() => {
      const shelf = this.#holding(grid);
      // A start or a goal in the settings would hide the one that is painted.
      const hiding = PLACES.find((place) => place === brush && shelf.settings[place] !== undefined);
      return hiding ? shelf.corrected({ [hiding]: undefined }) : shelf;
    }, "paint");
  }

  /** A size that would cut off the start or the goal is refused. */
  resize(size: Cell): boolean {
    const level = this.#bench.level.value;
    if (!this.#allows(size) || !this.#allows(sizeOf(level))) return false;
    const before = this.#grid();
    const grid = resized(before, size);
    const cut = (isCounted: (tile: string) => boolean) =>
      count(before, isCounted) - count(grid, isCounted);
    const [across, down] = level.tileSize;
    const places = this.#placesMovedDown((size[1] - before.length) * down);
    const isOutside = ([x, y]: Point = [0, 0]) => x > size[0] * across || y < 0;
    const lost = PLACES.find(
      (it) => cut((tile) => tile === BRUSHES[it]) > 0 || isOutside(places[it]),
    );
    if (lost) {
      this.problem.value = t.value.paint.wouldCut[lost];
      return false;
    }
    if (!this.#show(() => this.#holding(grid).corrected(places))) return false;
    this.cutOff.value = cut((tile) => tile !== BRUSHES.empty && tile !== " ");
    return true;
  }

  stop(): void {
    this.brush.value = this.cursor.value = this.problem.value = undefined;
  }

  #allows(size: Cell): boolean {
    const isFine =
      size.every((side) => Number.isInteger(side) && side >= 2) && size[0] * size[1] <= MAX_CELLS;
    this.problem.value = isFine ? undefined : t.value.paint.badSize(MAX_CELLS);
    return isFine;
  }

  /** The start and the goal that settings give, for a grid that grows at its top by `rise`. */
  #placesMovedDown(rise: number): Partial<Record<"start" | "goal", Point>> {
    const { start, goal } = this.#bench.settings.value;
    const level = this.#bench.level.value;
    const area = level.goals[0]?.area;
    if (!this.#written()) return {};
    return {
      ...(start && level.start && { start: [level.start[0], level.start[1] + rise] }),
      ...(goal &&
        goal !== "right" &&
        area && {
          goal: [(area.left + area.right) / 2, (area.top + area.bottom) / 2 + rise],
        }),
    };
  }

  /** The file's own characters, which the level does not show once one is given another role. */
  #written(): Grid | undefined {
    const { source, level } = this.#bench.file.value;
    if (!/\.txt$/i.test(source.path)) return undefined;
    return gridIn(textOf(source.files[source.path] ?? ""), sizeOf(level));
  }

  #grid(): Grid {
    return this.#written() ?? gridOf(this.#bench.level.value);
  }

  /** The shelf with the level that is shown made into this grid. */
  #holding(grid: Grid): Shelf {
    const shelf = this.#bench.shelf.value;
    const { path } = shelf.contents;
    if (isPainting(path)) return shelf.adding({ [path]: gridText(grid) });
    const isCopied = (key: string) => !["name", "tile_size", "allow_missing"].includes(key);
    return this.#newPainting(grid, this.#written() && only(shelf.settings, isCopied));
  }

  #newPainting(grid: Grid, copied?: LevelSettings): Shelf {
    const old = this.#bench.shelf.value;
    const { paths, settings } = old.contents;
    let path = "painted.txt";
    for (let number = 2; paths.includes(path); number++) path = `painted-${number}.txt`;
    const { tileSize } = old.file.level;
    const isUsual = settings.tile_size === undefined && isSame(tileSize, [GRID_TILE, GRID_TILE]);
    // What the project says about its own levels' names must not change what a brush paints.
    const isRenamed = Object.values(settings.roles ?? {})
      .flat()
      .some((name) => name.length === 1);
    const roles = settings.only_named || isRenamed ? BRUSH_ROLES : undefined;
    return old
      .adding({ [path]: gridText(grid) }, [path])
      .showing(path)
      .correctedFile({ ...(copied ?? { roles }), tile_size: isUsual ? undefined : tileSize });
  }

  #show(shelf: () => Shelf, gesture?: string): boolean {
    this.problem.value = attempt(() => this.#bench.change({ shelf: shelf() }, gesture)).problem;
    return this.problem.value === undefined;
  }
}
