import type { Key, Profile, Quantity, Unit } from "hangtime";
import { t } from "../text";
import { lengthUnit, unitSystem } from "../text/units";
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

/** How many times a length is divided by a time, in each unit that is made from one. */
const POWERS: Partial<Record<Unit, 0 | 1 | 2>> = { length: 0, speed: 1, acceleration: 2 };

export function isMadeOfLength({ unit }: Key): boolean {
  return unit in POWERS;
}

export function scaleOf(key: Key, slider: Slider, profile: Profile): Scale {
  const power = POWERS[key.unit];
  if (power !== undefined) return lengthScale(key, power, slider, profile);
  const { units } = t.value;
  if (key.unit === "time" && unitSystem(profile) === "frame") {
    return {
      unit: units.frames,
      slider: stretched(slider, profile.tickRate),
      shown: (value) => value * profile.tickRate,
      stated: (value) => `${value} frames`,
    };
  }
  const names: Partial<Record<Unit, string>> = {
    time: units.seconds,
    angle: "°",
    rate: "Hz",
    ratio: "×",
  };
  return { unit: names[key.unit] ?? "", slider, shown: (it) => it, stated: (it) => it };
}

function lengthScale(key: Key, power: 0 | 1 | 2, slider: Slider, profile: Profile): Scale {
  const axis = key.is_horizontal ? 0 : 1;
  const length = lengthUnit(profile, axis);
  const time =
    unitSystem(profile) === "frame"
      ? { name: t.value.units.frame, spelling: "frame", inASecond: profile.tickRate }
      : { name: "s", spelling: "s", inASecond: 1 };
  const per = (unit: string) => ["", `/${unit}`, `/${unit}²`][power];
  const worth = length.pixels * time.inASecond ** power;
  const isPlain = length.spelling === "px" && (power === 0 || time.spelling === "s");

  // A body that is many tiles tall jumps and runs many tiles too.
  const bodyTiles = Number(profile.values["body.height"]) / profile.tileSize[1];
  const reach = key.name.startsWith("body.") ? 1 : Math.ceil(bodyTiles / 2);
  const stretch = (profile.tileSize[axis] * reach) / worth;
  return {
    unit: length.name + per(time.name),
    slider: stretch === 1 ? slider : stretched(slider, stretch),
    shown: (value) => value / worth,
    stated: (value) => (isPlain ? value : `${value} ${length.spelling}${per(time.spelling)}`),
  };
}

function stretched([low, high, step, whenOn]: Slider, by: number): Slider {
  const size = roundStep(step * by);
  const onStep = (value: number) => Number((Math.ceil((value * by) / size) * size).toPrecision(10));
  return [onStep(low), onStep(high), size, whenOn && onStep(whenOn)];
}
