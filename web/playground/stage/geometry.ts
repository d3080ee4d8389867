import type { Point, Rect } from "hangtime";

export const TURN = 2 * Math.PI;

export const clamp = (value: number, low: number, high: number) =>
  Math.min(Math.max(value, low), high);
export const mix = (from: number, to: number, share: number) => from + (to - from) * share;
export const widthOf = (box: Rect) => box.right - box.left;
export const heightOf = (box: Rect) => box.bottom - box.top;
export const middleOf = (box: Rect): Point => [
  mix(box.left, box.right, 0.5),
  mix(box.top, box.bottom, 0.5),
];

/** Moves toward a target at a pace that does not depend on the display's rate. */
export const ease = (from: number, to: number, rate: number, seconds: number) =>
  mix(to, from, Math.exp(-rate * seconds));

export const grown = (box: Rect, by: number): Rect => ({
  left: box.left - by,
  top: box.top - by,
  right: box.right + by,
  bottom: box.bottom + by,
});

export const overlaps = (a: Rect, b: Rect) =>
  a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;

export const contains = (outer: Rect, inner: Rect) =>
  outer.left <= inner.left &&
  inner.right <= outer.right &&
  outer.top <= inner.top &&
  inner.bottom <= outer.bottom;

/** A number from 0 to 1 that looks random and is always the same for one seed. */
export function scatter(seed: number): number {
  const wave = Math.sin(seed * 127.1 + 311.7) * 43758.5453;
  return wave - Math.floor(wave);
}

export const cornersOf = ({ left, top, right, bottom }: Rect): [Point, Point, Point, Point] => [
  [left, top],
  [right, top],
  [right, bottom],
  [left, bottom],
];

export function boxAround(points: readonly Point[]): Rect {
  const [xs, ys] = [points.map(([x]) => x), points.map(([, y]) => y)];
  return {
    left: Math.min(...xs),
    top: Math.min(...ys),
    right: Math.max(...xs),
    bottom: Math.max(...ys),
  };
}
