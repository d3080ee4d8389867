import { type EngineName, type JumpOptions, type Profile, solveJump } from "hangtime";
import { attempt } from "../state/problem";

/** Any two of these fix the jump. */
const JUMP_KEYS = ["height", "time_to_apex", "airtime", "distance", "gravity", "speed"].map(
  (name) => `jump.${name}`,
);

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
