import type { Point } from "hangtime";
import { clamp, ease } from "./geometry";
import type { Palette } from "./palette";

/** The body as it is to be drawn. */
export interface Pose {
  /** The middle of the feet. */
  readonly feet: Point;
  readonly size: Point;
  /** Sideways and downward speed, each as a share of what is fast for this tuning. */
  readonly pace: Point;
  readonly isGrounded: boolean;
}

const BLINK_EVERY = 3.7;

/** The character's looks. None of this feeds back into the movement. */
export class Hero {
  /** Above 0 is tall and thin, and below is squat. */
  #stretch = 0;
  #gaze = 1;
  #facing = 1;
  #age = 0;

  spring(): void {
    this.#stretch = 0.36;
  }

  squash(): void {
    this.#stretch = -0.32;
  }

  animate({ pace, isGrounded }: Pose, seconds: number): void {
    this.#age += seconds;
    if (Math.abs(pace[0]) > 0.05) this.#facing = Math.sign(pace[0]);
    const resting = isGrounded
      ? 0.02 * Math.sin(this.#age * 3)
      : 0.16 * Math.min(Math.abs(pace[1]), 1);
    this.#stretch = ease(this.#stretch, resting, 13, seconds);
    this.#gaze = ease(this.#gaze, this.#facing, 18, seconds);
  }

  draw(pen: CanvasRenderingContext2D, pose: Pose, palette: Palette): void {
    const [width, height] = pose.size;
    const run = clamp(pose.pace[0], -1, 1);
    pen.save();
    pen.translate(...pose.feet);
    pen.transform(1 / (1 + this.#stretch), 0, -0.1 * run, 1 + this.#stretch, 0, 0);
    const leg = Math.min(width, height) * 0.14;
    for (const side of [-1, 1]) {
      const stride = pose.isGrounded ? side * run * Math.sin(this.#age * 24) : -run;
      const lift = pose.isGrounded ? Math.max(stride, 0) * leg * 0.8 : 0;
      pill(
        pen,
        [side * width * 0.22 + stride * leg * 0.8, -leg - lift],
        [leg * 2.2, leg * 2],
        leg,
        palette.boots,
      );
    }
    pill(pen, [0, -(height + leg) / 2], [width, height - leg], leg * 2.2, palette.hero);
    this.#drawFace(pen, pose, palette);
    pen.restore();
  }

  #drawFace(
    pen: CanvasRenderingContext2D,
    { size: [width, height], pace }: Pose,
    palette: Palette,
  ): void {
    const size = Math.min(width, height);
    const openness = this.#age % BLINK_EVERY > BLINK_EVERY - 0.1 ? 0.2 : 1;
    const x = this.#gaze * size * 0.08;
    const y = size * (0.42 + 0.06 * clamp(pace[1], -1, 1)) - height;
    pill(pen, [x, y], [size * 0.68, size * 0.48], size * 0.2, palette.face);
    for (const side of [-1, 1]) {
      pill(
        pen,
        [x * 1.7 + side * size * 0.13, y],
        [size * 0.11, size * 0.22 * openness],
        size,
        palette.eyes,
      );
    }
  }
}

/** A rounded box, by its middle. */
function pill(
  pen: CanvasRenderingContext2D,
  [x, y]: Point,
  [width, height]: Point,
  corner: number,
  colour: string,
): void {
  pen.fillStyle = colour;
  pen.beginPath();
  pen.roundRect(x - width / 2, y - height / 2, width, height, corner);
  pen.fill();
}

/** The previous tuning's body: the same outline, see-through. */
export function drawGhost(
  pen: CanvasRenderingContext2D,
  { feet: [x, y], size: [width, height] }: Pose,
  palette: Palette,
): void {
  const corner = Math.min(width, height) * 0.2;
  pen.fillStyle = `${palette.ghost}40`;
  pen.strokeStyle = palette.ghost;
  pen.lineWidth = corner * 0.3;
  pen.beginPath();
  pen.roundRect(x - width / 2, y - height, width, height, corner * 1.5);
  pen.fill();
  pen.stroke();
}
