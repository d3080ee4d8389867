import { type PointOptions, solvePoint } from "hangtime";
import type { Calculator } from "./calculator";

export const point: Calculator = {
  options: ["from_x", "from_y", "speed", "angle", "time", "to_x", "to_y"],
  more: ["tick_rate", "tile_size"],
  example: { from_x: "0", from_y: "0", speed: "120", angle: "30", time: "1.5" },

  solve(
    { from_x = 0, from_y = 0, to_x, to_y, speed, angle, time, ...scale },
    { options, results },
  ) {
    const move = (to_x ?? to_y) ? { to: [to_x ?? 0, to_y ?? 0] } : { speed, angle, time };
    const report = solvePoint({ ...scale, ...move, from: [from_x, from_y] } as PointOptions);
    return {
      answers: [
        [options.to_x, report.to[0], "px"],
        [options.to_y, report.to[1], "px"],
        [options.distance, report.distance, "px"],
        [options.angle, report.angle, "°"],
      ],
      chart: {
        axes: ["x (px)", "y (px)"],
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
