import { aim, type AimOptions, solveThrow, type ThrowOptions } from "hangtime";
import { figure } from "../text";
import { type Calculator, ENGINE_OPTIONS } from "./calculator";

const AIR = ["drag", "quadratic_drag", "max_fall_speed"] as const;

export const launch: Calculator = {
  options: ["engine", "speed", "angle", "gravity", "from_height"],
  more: [...AIR, ...ENGINE_OPTIONS],
  example: { speed: "400", angle: "60", gravity: "980", from_height: "24" },

  solve(typed, { options, results, units }) {
    const report = solveThrow(typed as ThrowOptions);
    const unit = report.length_unit ?? "px";
    return {
      answers: [
        [results.range, report.range, unit],
        [options.height, report.height, unit],
        [options.airtime, report.airtime, units.seconds],
      ],
      chart: {
        axes: [`${options.distance} (${unit})`, `${options.height} (${unit})`],
        isToScale: true,
        series: [
          { label: results.thisThrow, mark: "line", points: report.graph.path },
          { label: results.farthest, mark: "dashed", points: report.graph.farthest },
        ],
      },
      tables: [
        {
          head: [results.details, ""],
          rows: [
            [`${options.time_to_apex} (${units.seconds})`, report.time_to_apex],
            [`${results.impactSpeed} (${unit}/s)`, report.impact_speed],
            [`${results.bestAngle} (°)`, report.best_angle],
            [`${results.bestRange} (${unit})`, report.best_range],
          ],
        },
      ],
      warnings: report.warnings,
    };
  },
};

export const target: Calculator = {
  options: ["engine", "target_x", "target_height", "speed", "gravity", "from_height"],
  more: ["airtime", "apex", ...AIR, ...ENGINE_OPTIONS],
  example: { target_x: "140", target_height: "32", speed: "450", gravity: "980" },

  solve({ target_x = 0, target_height = 0, ...typed }, { options, results, units }) {
    const {
      solutions,
      shortfall,
      graph,
      warnings,
      length_unit: unit,
    } = aim({
      ...typed,
      target: [target_x, target_height],
    } as AimOptions);
    const nameOf = (index: number) =>
      (solutions.length === 2 && [results.lowArc, results.highArc][index]) || results.thisThrow;
    return {
      answers: solutions.map(({ angle }, index) => [nameOf(index), angle, "°"]),
      chart: {
        axes: [`${options.distance} (${unit})`, `${options.height} (${unit})`],
        isToScale: true,
        series: [
          ...graph.paths.map((points, index) => ({
            label: nameOf(index),
            mark: "line" as const,
            points,
          })),
          { label: results.farthest, mark: "dashed", points: shortfall ? graph.farthest : [] },
          { label: results.target, mark: "rings", points: [graph.target] },
        ],
      },
      tables: [
        {
          head: [
            "",
            `${options.speed} (${unit}/s)`,
            `${options.airtime} (${units.seconds})`,
            `${options.height} (${unit})`,
          ],
          rows: solutions.map(({ speed, airtime, height }, index) => [
            nameOf(index),
            speed,
            airtime,
            height,
          ]),
        },
      ],
      warnings: shortfall
        ? [results.outOfRange(shortfall.least_speed && figure(shortfall.least_speed)), ...warnings]
        : warnings,
    };
  },
};
