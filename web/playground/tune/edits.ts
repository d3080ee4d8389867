import {
  type Changes,
  type EngineName,
  type JumpOptions,
  type Profile,
  type Quantity,
  solveJump,
} from "hangtime";
import { attempt } from "../state/problem";

const TIMES = ["jump.time_to_apex", "jump.airtime", "jump.distance"];
/** Any two of these fix the jump. The earlier ones are kept in preference to the later. */
const JUMP_KEYS = ["jump.height", ...TIMES, "jump.gravity", "jump.speed"];

/** A profile may state only one key from each of these. */
const ALTERNATIVES = [
  TIMES,
  ["jump.min_height", "jump.release_speed", "jump.release_scale", "jump.release_gravity"],
  ["run.time_to_stop", "run.friction"],
  ["run.air_time_to_stop", "run.air_friction"],
];

/** The changes that set one key, and take out whichever keys it replaces. */
export function changesFor(profile: Profile, name: string, value: Quantity | null): Changes {
  if (value === null) return { [name]: null };
  const rivals = ALTERNATIVES.find((keys) => keys.includes(name)) ?? [];
  const partners = JUMP_KEYS.filter(
    (key) => key !== name && key in profile.stated && !rivals.includes(key),
  );
  const replaced = JUMP_KEYS.includes(name) ? [...rivals, ...partners.slice(1)] : rivals;
  return { ...Object.fromEntries(replaced.map((key) => [key, null])), [name]: value };
}

/** The profile's jump, as the jump calculator takes it. */
export function jumpOptions({ values }: Profile): JumpOptions {
  const stated = [...JUMP_KEYS, "jump.fall_multiplier"].filter((key) => key in values);
  return {
    ...Object.fromEntries(stated.map((key) => [key.replace("jump.", ""), values[key]])),
    ...(values["run.speed"] ? { run_speed: values["run.speed"] } : {}),
    tick_rate: values["tick_rate"],
    engine: values["integrator"] as EngineName,
  };
}

/** The profile's values, with the jump's unstated keys as they follow from the stated two. */
export function allValues(profile: Profile): Readonly<Record<string, number | string | undefined>> {
  const report = attempt(() => solveJump(jumpOptions(profile))).value;
  const shape = report?.engine === "exact" ? report.ideal : report?.stepped;
  return {
    "jump.height": profile.solved.jump_height,
    "jump.speed": profile.solved.jump_speed,
    "jump.gravity": profile.solved.gravity,
    "jump.time_to_apex": shape?.time_to_apex,
    "jump.airtime": shape?.airtime,
    "jump.distance": shape?.distance ?? 0,
    ...profile.values,
    // Its default of 0 would read as an instant stop.
    ...("run.friction" in profile.values && { "run.time_to_stop": undefined }),
  };
}

export function isWorkedOut(profile: Profile, name: string): boolean {
  return JUMP_KEYS.includes(name) && !(name in profile.stated);
}
