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
  more: ["distance", ...ENGINE_OPTIONS, "mass"],
  example: { engine: "godot-character", height: "3 tiles", airtime: "0.5" },

  solve(typed, { options, results, units, choices }) {
    const { speed, gravity, ideal, stepped, settings, update_orders, graph, warnings } = solveJump(
      typed as JumpOptions,
    );
    return {
      answers: [
        [results.launchSpeed, speed, "px/s"],
        [options.gravity, gravity, "px/s²"],
      ],
      chart: {
        axes: [`${options.time} (${units.seconds})`, `${options.height} (px)`],
        series: [
          { label: results.stepped, mark: "dots", points: graph.stepped },
          { label: results.ideal, mark: "dashed", points: graph.ideal },
        ],
      },
      tables: [
        {
          head: ["", results.stepped, results.ideal],
          rows: [
            [`${options.height} (px)`, stepped.height, ideal.height],
            [`${options.airtime} (${units.seconds})`, stepped.airtime, ideal.airtime],
            [
              `${options.time_to_apex} (${units.seconds})`,
              stepped.time_to_apex,
              ideal.time_to_apex,
            ],
            [`${options.distance} (px)`, stepped.distance, ideal.distance],
            [results.ticks, stepped.ticks, null],
          ],
        },
        { head: [results.settings, ""], rows: Object.entries(settings) },
        {
          head: [results.otherLoops, `${options.height} (px)`, results.ticks],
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
