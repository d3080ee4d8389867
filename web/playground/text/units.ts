import type { Profile, Unit } from "hangtime";
import { chosenUnit } from "../state/preferences";
import { t } from ".";

/** What follows a length's unit in each unit that is made from it. */
export const PER: Partial<Record<Unit, string>> = { length: "", speed: "/s", acceleration: "/s²" };

/** The unit in which lengths are shown and typed: the profile's own, until the user chooses. */
export function lengthUnit(profile: Profile): "px" | "tiles" {
  if (chosenUnit.value !== "auto") return chosenUnit.value;
  return String(profile.stated["body.height"]).includes("tile") ? "tiles" : "px";
}

export function lengthText(pixels: number, profile: Profile, axis: 0 | 1 = 1): string {
  if (lengthUnit(profile) === "px") return `${pixels.toFixed(1)} px`;
  return `${(pixels / profile.tileSize[axis]).toFixed(2)} ${t.value.units.tiles}`;
}
