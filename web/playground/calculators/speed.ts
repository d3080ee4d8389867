import { convertSpeed } from "hangtime";
import type { Calculator } from "./calculator";

export const speed: Calculator = {
  options: ["quantity", "tick_rate", "tile_size", "friction", "deceleration"],
  more: ["friction_rate", "to_tick_rate"],
  example: { quantity: "4 px/frame", friction: "0.9" },

  solve({ quantity = "", ...typed }, { options, results, units, choices }) {
    const report = convertSpeed(quantity, typed);
    const { converted, stepped_stopping_distance: stepped } = report;
    const squared = report.is_acceleration ? "²" : "";
    return {
      answers: [
        [results.perSecond, report.per_second, `px/s${squared}`],
        [results.perTick, report.per_tick, `px/tick${squared}`],
        [results.inTiles, report.tiles_per_second, `${units.tiles}/s${squared}`],
      ],
      chart: {
        axes: [`${options.time} (${units.seconds})`, `${options.distance} (px)`],
        series: [{ label: results.covered, mark: "line", points: report.graph.distance }],
      },
      tables: [
        {
          head: [results.slide, "px"],
          rows: [
            [choices.exact, report.stopping_distance],
            [choices["velocity-first"], stepped?.["velocity-first"]],
            [choices["position-first"], stepped?.["position-first"]],
          ],
        },
        {
          head: [`${converted?.tick_rate} Hz`, ""],
          rows: [
            [`${results.perTick} (px/tick${squared})`, converted?.per_tick],
            [options.friction, converted?.friction],
          ],
        },
      ],
      warnings: [],
    };
  },
};
