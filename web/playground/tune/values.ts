import { type EngineName, type JumpOptions, type Profile, solveJump } from "hangtime";
import { attempt } from "../state/problem";

/** Any two of these fix the jump. */
export const JUMP_KEYS = ["height", "time_to_apex", "airtime", "distance", "gravity", "speed"].map(
  (name) => `jump.${name}`,
);

/** Each of these stands in for the time to stop. */
const STOP_KEYS = ["run.friction", "run.deceleration"];

/** The profile's jump, as the jump calculator takes it. */
export function jumpOptions({ values }: Profile): JumpOptions {
  const stated = [...JUMP_KEYS, "jump.fall_multiplier"].filter((key) => key in values);
  const speed = values["run.air_speed"] ?? values["run.speed"];
  // Leaving out the first tick's gravity gives the same jump as adding it last.
  const order = values["integrator"] === "godot-template" ? "position-first" : values["integrator"];
  return {
    ...Object.fromEntries(stated.map((key) => [key.replace("jump.", ""), values[key]])),
    ...(speed ? { run_speed: speed } : {}),
    tick_rate: values["tick_rate"],
    engine: order as EngineName,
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
    // Their default of 0 would read as instant.
    ...("run.acceleration" in profile.values && { "run.time_to_speed": undefined }),
    ...(STOP_KEYS.some((key) => key in profile.values) && { "run.time_to_stop": undefined }),
  };
}

export function isWorkedOut(profile: Profile, name: string): boolean {
  return JUMP_KEYS.includes(name) && !(name in profile.stated);
}
