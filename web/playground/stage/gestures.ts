import type { Point } from "hangtime";
import type { App } from "../app/app";
import { areaOf, type Cell, cellAt, cellsBetween, sizeOf } from "../paint/grid";
import type { Camera } from "./camera";
import { clamp, middleOf } from "./geometry";

const MOVES: Partial<Record<string, Cell>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};
const SECOND_BUTTON = 2;

/** What the pointer does on the stage: it looks around, or paints while there is a brush. */
export class Gestures {
  readonly #app: App;
  readonly #camera: Camera;
  /** Where each pointer that is down was last, on the screen. */
  readonly #pointers = new Map<number, Point>();

  constructor(app: App, camera: Camera) {
    this.#app = app;
    this.#camera = camera;
  }

  /** Event handlers for the canvas. */
  readonly handlers = {
    onPointerDown: (event: PointerEvent) => {
      (event.target as Element).setPointerCapture(event.pointerId);
      this.#pointers.set(event.pointerId, [event.offsetX, event.offsetY]);
      // A finger may be the first of two that pan, so it paints only once it moves or lifts.
      if (event.pointerType !== "touch") this.#move(event);
    },
    onPointerMove: (event: PointerEvent) => this.#move(event),
    onPointerUp: (event: PointerEvent) => {
      if (event.pointerType === "touch" && this.#pointers.size === 1) this.#move(event);
      this.#pointers.clear();
      this.#app.bench.history.endGesture();
    },
    onPointerCancel: () => this.#pointers.clear(),
    onPointerLeave: () => (this.#app.painter.cursor.value = undefined),
    onContextMenu: (event: Event) => this.#app.painter.brush.value && event.preventDefault(),
    onWheel: (event: WheelEvent) => {
      if (event.ctrlKey) return;
      event.preventDefault();
      this.#pan(event.deltaX, event.deltaY);
    },
    onKeyDown: (event: KeyboardEvent) => this.#paintByKey(event),
  };

  #move(event: PointerEvent): void {
    const { painter, bench } = this.#app;
    const from = this.#pointers.get(event.pointerId);
    const to: Point = [event.offsetX, event.offsetY];
    const cell = (point: Point) => cellAt(bench.level.value, this.#camera.toLevel(point));
    const brush = painter.brush.value;
    if (brush) painter.cursor.value = cell(to);
    if (!from) return;
    this.#pointers.set(event.pointerId, to);
    const { size } = this.#pointers;
    if (!brush || size > 1) return this.#pan((from[0] - to[0]) / size, (from[1] - to[1]) / size);
    // Each change restarts the run, and the view must not go back to the start with it.
    this.#pan(0, 0, true);
    painter.paint(
      cellsBetween(cell(from), cell(to)),
      event.buttons & SECOND_BUTTON ? "empty" : brush,
    );
  }

  /** Moves the view by some CSS pixels. */
  #pan(across: number, down: number, evenIfStill = false): void {
    if (across === 0 && down === 0 && !evenIfStill) return;
    const { x, y, zoom } = this.#camera;
    const { top } = this.#app.bench.level.value.bounds;
    this.#app.player.lookingAt.value = [
      x + across / zoom,
      Math.max(y + down / zoom, Math.min(top, y)),
    ];
    this.#camera.cut();
  }

  #paintByKey(event: KeyboardEvent): void {
    const { painter, bench, player } = this.#app;
    const [brush, level, move] = [painter.brush.value, bench.level.value, MOVES[event.key]];
    if (!brush || !(move || event.key === "Enter" || event.key === "Delete")) return;
    event.preventDefault();
    const [columns, rows] = sizeOf(level);
    const [column, row] = painter.cursor.value ?? cellAt(level, [this.#camera.x, this.#camera.y]);
    const cell: Cell = [
      clamp(column + (move?.[0] ?? 0), 0, columns - 1),
      clamp(row + (move?.[1] ?? 0), 0, rows - 1),
    ];
    painter.cursor.value = cell;
    player.lookingAt.value = middleOf(areaOf(level, cell));
    if (!move || event.shiftKey) painter.paint([cell], event.key === "Delete" ? "empty" : brush);
    bench.history.endGesture();
  }
}
