import type { Key, Profile, Quantity } from "hangtime";
import { t } from "../text";
import { lengthUnit, PER, plainUnit } from "../text/units";
import { roundStep } from "../ui/steps";
import type { Slider } from "./layout";

/** How one key's numbers are shown and typed. */
export interface Scale {
  readonly unit: string;
  readonly slider: Slider;
  /** From pixels, seconds and degrees to the unit that is shown. */
  shown(value: number): number;
  /** What to state in the profile for a number in the unit that is shown. */
  stated(value: number): Quantity;
}

export function scaleOf(key: Key, slider: Slider, profile: Profile): Scale {
  const { units } = t.value;
  const per = PER[key.unit];
  const plain = { slider, shown: (value: number) => value, stated: (value: number) => value };
  if (per === undefined) {
    const names: Partial<Record<string, string>> = {
      time: units.seconds,
      angle: "°",
      rate: "Hz",
      ratio: "×",
    };
    return { ...plain, unit: names[key.unit] ?? "" };
  }

  const tile = profile.tileSize[key.is_horizontal ? 0 : 1];
  // A body that is many tiles tall jumps and runs many tiles too.
  const bodyTiles = Number(profile.values["body.height"]) / profile.tileSize[1];
  const reach = key.name.startsWith("body.") ? 1 : Math.ceil(bodyTiles / 2);
  if (lengthUnit(profile) === "px") {
    return { ...plain, unit: plainUnit() + per, slider: stretched(slider, tile * reach) };
  }
  return {
    unit: units.tiles + per,
    slider: reach === 1 ? slider : stretched(slider, reach),
    shown: (value) => value / tile,
    stated: (value) => `${value} tiles${per.replace("²", "^2")}`,
  };
}

function stretched([low, high, step, whenOn]: Slider, by: number): Slider {
  const size = roundStep(step * by);
  const onStep = (value: number) => Number((Math.ceil((value * by) / size) * size).toPrecision(10));
  return [onStep(low), onStep(high), size, whenOn && onStep(whenOn)];
}
