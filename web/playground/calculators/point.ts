import { type PointOptions, solvePoint } from "hangtime";
import type { Calculator, Typed } from "./calculator";

const hasEnd = ({ to_x, to_y }: Typed) => (to_x ?? to_y) !== undefined;

export const point: Calculator = {
  options: ["from_x", "from_y", "speed", "angle", "time", "to_x", "to_y"],
  more: ["tick_rate", "tile_size"],
  example: { from_x: "0", from_y: "0", speed: "120", angle: "30", time: "1.5" },

  unused: (typed) => (hasEnd(typed) ? ["speed", "angle", "time"] : []),
  implied: (typed) =>
    hasEnd(typed) ? { to_x: typed.from_x ?? "0", to_y: typed.from_y ?? "0" } : {},

  solve(typed, { options, results }) {
    const {
      from_x = 0,
      from_y = 0,
      to_x = from_x,
      to_y = from_y,
      speed,
      angle,
      time,
      ...scale
    } = typed;
    const move = hasEnd(typed) ? { to: [to_x, to_y] } : { speed, angle, time };
    const report = solvePoint({ ...scale, ...move, from: [from_x, from_y] } as PointOptions);
    const unit = report.length_unit ?? "px";
    return {
      answers: [
        [options.to_x, report.to[0], unit],
        [options.to_y, report.to[1], unit],
        [options.distance, report.distance, unit],
        [options.angle, report.angle, "°"],
      ],
      chart: {
        axes: [`x (${unit})`, `y (${unit})`],
        isToScale: true,
        series: [
          { label: results.move, mark: "line", points: [report.from, report.to] },
          { label: results.end, mark: "rings", points: [report.to] },
        ],
      },
      tables: [],
      warnings: [],
    };
  },
};
