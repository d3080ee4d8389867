import { signal } from "@preact/signals";
import type { Profile, Unit } from "hangtime";
import { chosenUnit } from "../state/preferences";
import { t } from ".";

/** What follows a length's unit in each unit that is made from it. */
export const PER: Partial<Record<Unit, string>> = { length: "", speed: "/s", acceleration: "/s²" };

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

/** The unit in which lengths are shown and typed: the profile's own, until the user chooses. */
export function lengthUnit(profile: Profile): "px" | "tiles" {
  if (chosenUnit.value !== "auto") return chosenUnit.value;
  return String(profile.stated["body.height"]).includes("tile") ? "tiles" : "px";
}

export function lengthText(pixels: number, profile: Profile, axis: 0 | 1 = 1): string {
  if (lengthUnit(profile) === "px") return `${lengthNumber(pixels)} ${plainUnit()}`;
  return `${(pixels / profile.tileSize[axis]).toFixed(2)} ${t.value.units.tiles}`;
}
