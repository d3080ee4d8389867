import type { Point } from "hangtime";
import { TURN } from "./geometry";

interface Spark {
  readonly from: Point;
  readonly reach: Point;
  readonly radius: number;
  readonly colour: string;
  age: number;
}

const LIFETIME = 0.45;

/** Puffs of dust and confetti, which spread, slow and shrink. */
export class Sparks {
  #sparks: Spark[] = [];

  /** A burst of about this radius. A flatness of 1 keeps it along the ground. */
  burst(from: Point, radius: number, colour: string, count: number, flatness = 0): void {
    for (let index = 0; index < count; index++) {
      const angle = ((index + Math.random()) / count) * TURN;
      const length = radius * (0.6 + 0.4 * Math.random());
      const reach: Point = [
        Math.cos(angle) * length,
        (Math.sin(angle) * (1 - flatness) - flatness * 0.2) * length,
      ];
      this.#sparks.push({ from, reach, radius: Math.sqrt(radius * length) * 0.13, colour, age: 0 });
    }
  }

  animate(seconds: number): void {
    for (const spark of this.#sparks) spark.age += seconds / LIFETIME;
    this.#sparks = this.#sparks.filter((spark) => spark.age < 1);
  }

  draw(pen: CanvasRenderingContext2D): void {
    for (const { from, reach, radius, colour, age } of this.#sparks) {
      const spread = 1 - (1 - age) ** 3;
      pen.fillStyle = colour;
      pen.beginPath();
      pen.arc(
        from[0] + reach[0] * spread,
        from[1] + reach[1] * spread,
        radius * (1 - age),
        0,
        TURN,
      );
      pen.fill();
    }
  }
}
