import { type JumpOptions, solveJump } from "hangtime";
import { wordFor } from "../text";
import { type Calculator, ENGINE_OPTIONS } from "./calculator";

export const jump: Calculator = {
  options: [
    "engine",
    "height",
    "airtime",
    "time_to_apex",
    "speed",
    "gravity",
    "fall_multiplier",
    "run_speed",
  ],
  more: ["distance", "gravity_scale", "impulse", "mass", ...ENGINE_OPTIONS],
  example: { engine: "exact", height: "3 tiles", airtime: "0.5" },

  solve(typed, { options, results, units, choices }) {
    const report = solveJump(typed as JumpOptions);
    const { speed, gravity, ideal, stepped, settings, update_orders, graph, warnings } = report;
    const unit = report.length_unit;
    return {
      answers: [
        [results.launchSpeed, speed, `${unit}/s`],
        [options.gravity, gravity, `${unit}/s²`],
      ],
      chart: {
        axes: [`${options.time} (${units.seconds})`, `${options.height} (${unit})`],
        series: [
          { label: results.stepped, mark: "dots", points: graph.stepped },
          { label: results.ideal, mark: "dashed", points: graph.ideal },
        ],
      },
      tables: [
        {
          head: ["", results.stepped, results.ideal],
          rows: [
            [`${options.height} (${unit})`, stepped.height, ideal.height],
            [`${options.airtime} (${units.seconds})`, stepped.airtime, ideal.airtime],
            [
              `${options.time_to_apex} (${units.seconds})`,
              stepped.time_to_apex,
              ideal.time_to_apex,
            ],
            [`${options.distance} (${unit})`, stepped.distance, ideal.distance],
            [results.ticks, stepped.ticks, null],
          ],
        },
        { head: [results.settings, ""], rows: Object.entries(settings) },
        {
          head: [results.otherLoops, `${options.height} (${unit})`, results.ticks],
          rows: Object.entries(update_orders).map(([name, { height, ticks }]) => [
            wordFor(choices, name),
            height,
            ticks,
          ]),
        },
      ],
      warnings,
    };
  },
};
