import { signal } from "@preact/signals";
import type { Profile } from "hangtime";
import { chosenUnit } from "../state/preferences";
import { t } from ".";

/** The ways to show and type values. `frame` is pixels, with times in frames and not in seconds. */
export type UnitSystem = "tiles" | "px" | "m" | "frame";

/** Whether the level in hand is in Unity's units, which then take the place of pixels. */
export const isInUnits = signal(false);

/** What a length of 1 is called. */
export function plainUnit(): string {
  return isInUnits.value ? t.value.units.unity : "px";
}

/** A length to the digits that matter. A unit is far larger than a pixel. */
export function lengthNumber(length: number): string {
  return length.toFixed(isInUnits.value ? 2 : 1);
}

/** One of Unity's units is a metre already. */
export function unitSystems(): UnitSystem[] {
  return isInUnits.value ? ["tiles", "px", "frame"] : ["tiles", "px", "m", "frame"];
}

/** The units in force: those that the profile's run speed is stated in, until the user chooses. */
export function unitSystem(profile: Profile): UnitSystem {
  const speed = String(profile.stated["run.speed"]);
  const marks = [
    ["tiles", "tile"],
    ["m", " m/"],
    ["frame", "/tick"],
  ] as const;
  const own = marks.find(([, mark]) => speed.includes(mark))?.[0];
  const wanted = chosenUnit.value === "auto" ? own : chosenUnit.value;
  return unitSystems().find((system) => system === wanted) ?? "px";
}

/**
 * The pixels in a metre. A profile that is silent on it takes a metre for a plain 1 where it uses
 * metres. Where it does not, a tile is the better guess.
 */
export function metre({ values, stated, tileSize }: Profile): number {
  const usesMetres = Object.values(stated).some((value) => / m\b/.test(String(value)));
  return Number(values["pixels_per_unit"] ?? (usesMetres ? 1 : tileSize[1]));
}

/** The unit of length in force along an axis: its name here and in a profile, and its pixels. */
export function lengthUnit(profile: Profile, axis: 0 | 1) {
  switch (unitSystem(profile)) {
    case "tiles":
      return { name: t.value.units.tiles, spelling: "tiles", pixels: profile.tileSize[axis] };
    case "m":
      return { name: "m", spelling: "m", pixels: metre(profile) };
    default:
      return { name: plainUnit(), spelling: "px", pixels: 1 };
  }
}

export function lengthText(length: number, profile: Profile, axis: 0 | 1 = 1): string {
  const { name, spelling, pixels } = lengthUnit(profile, axis);
  return `${spelling === "px" ? lengthNumber(length) : (length / pixels).toFixed(2)} ${name}`;
}
