import type { Point, Rect } from "hangtime";
import { clamp, ease, heightOf, middleOf, widthOf } from "./geometry";

/** What the camera should show. */
export interface Shot {
  readonly subject: Point;
  /** The level. The view stays within its sides and floor, but its top is open. */
  readonly bounds: Rect;
  /** The length by which the zoom is judged: a tile, or more if the body is far larger. */
  readonly unit: number;
  /** `loose` leaves the subject room to jump without the picture bobbing. */
  readonly framing: "standing" | "loose" | "centre" | "overview";
}

const UNITS_ACROSS = 19;
const UNITS_DOWN = 12;
/** In CSS pixels. */
const LARGEST_UNIT = 34;
/** In CSS pixels: keeps the lowest floor clear of the buttons and hints at the foot of the stage. */
const FOOTROOM = matchMedia("(any-pointer: coarse)").matches ? 98 : 56;
/** More squares than this take too long to draw, so the overview of a huge level shows a part. */
const MOST_UNITS_SHOWN = 40_000;
/** How far below the view's middle the subject may be, as shares of its height. Jumps go up. */
const BANDS = {
  standing: [0.17, 0.17],
  loose: [-0.22, 0.2],
  centre: [0, 0],
  overview: [0, 0],
} as const;

export class Camera {
  /** The view's size in CSS pixels. */
  width = 1;
  height = 1;
  /** The middle of the view in the level. */
  x = 0;
  y = 0;
  /** CSS pixels for each of the level's. */
  zoom = 1;
  #isPlaced = false;

  /** Makes the next move instant. */
  cut(): void {
    this.#isPlaced = false;
  }

  follow(shot: Shot, seconds: number): void {
    const step = this.#isPlaced ? seconds : Number.POSITIVE_INFINITY;
    const zoom = this.#zoomFor(shot);
    const [x, y] = this.#middleFor(shot, zoom);
    this.zoom = Math.abs(this.zoom / zoom - 1) < 0.01 ? zoom : ease(this.zoom, zoom, 12, step);
    this.x = ease(this.x, x, 8, step);
    this.y = ease(this.y, y, shot.framing === "standing" ? 4 : 10, step);
    this.#isPlaced = true;
  }

  get view(): Rect {
    const [across, down] = [this.width / this.zoom / 2, this.height / this.zoom / 2];
    return {
      left: this.x - across,
      top: this.y - down,
      right: this.x + across,
      bottom: this.y + down,
    };
  }

  toLevel([x, y]: Point): Point {
    const { left, top } = this.view;
    return [left + x / this.zoom, top + y / this.zoom];
  }

  #zoomFor({ bounds, unit, framing }: Shot): number {
    const largest = Math.max(LARGEST_UNIT, this.height / 22);
    const close = Math.min(this.width / UNITS_ACROSS, this.height / UNITS_DOWN, largest) / unit;
    const clear = Math.max(this.height - FOOTROOM, this.height / 2);
    const whole = Math.min(this.width / widthOf(bounds), clear / heightOf(bounds));
    const isHuge = (widthOf(bounds) * heightOf(bounds)) / unit ** 2 > MOST_UNITS_SHOWN;
    const widest = isHuge ? Math.sqrt((this.width * this.height) / MOST_UNITS_SHOWN) / unit : 0;
    return framing === "overview" ? Math.min(Math.max(whole, widest), close) : close;
  }

  #middleFor({ subject: [x, y], bounds, framing }: Shot, zoom: number): Point {
    const [across, down] = [this.width / zoom, this.height / zoom];
    const fits = across >= widthOf(bounds);
    const sideways = fits
      ? middleOf(bounds)[0]
      : clamp(x, bounds.left + across / 2, bounds.right - across / 2);
    const clear = Math.max(0.5 - FOOTROOM / this.height, 0);
    const [least = 0, most = 0] = BANDS[framing].map((share) => Math.min(share, clear));
    const near = clamp(this.y, y - down * most, y - down * least);
    // A level that is lower than the view sits toward its middle.
    const below = Math.max((down - heightOf(bounds)) * 0.4, FOOTROOM / zoom);
    const lowest = bounds.bottom + below - down / 2;
    const isWhole = framing === "overview" && down >= heightOf(bounds);
    return [sideways, isWhole ? lowest : Math.min(near, lowest)];
  }
}
