import type { Profile, Quantity } from "hangtime";
import { withKeyBeside } from "hangtime/page";
import type { Recall } from "./recall";
import { JUMP_KEYS } from "./values";

/** Each edit gives another, or throws if the toolkit refuses it. */
export interface Tuning {
  readonly profile: Profile;
  readonly recall?: Recall;
}

/** Sets a key, and remembers what that replaces. */
export function withValue(tuning: Tuning, name: string, value: Quantity): Tuning {
  const { profile: before, recall = {} } = tuning;
  const profile = withKeyBeside(before, name, value, recall.newest);
  if (JUMP_KEYS.includes(name)) return { profile, recall: { ...recall, newest: name } };
  if (name in before.stated) return { profile, recall };
  const gone = Object.entries(before.stated).filter(([key]) => !(key in profile.stated));
  return {
    profile,
    recall: {
      ...recall,
      former: { ...recall.former, ...Object.fromEntries(gone) },
      replaced: { ...recall.replaced, [name]: gone.map(([key]) => key) },
    },
  };
}

/** Turns a switch on, at the value that it last had, or else at `usual`. */
export function switchedOn(tuning: Tuning, name: string, usual: Quantity): Tuning {
  return withValue(tuning, name, tuning.recall?.former?.[name] ?? usual);
}

/** Turns a switch off, and brings back what it replaced. */
export function switchedOff(tuning: Tuning, name: string): Tuning {
  const { profile, recall = {} } = tuning;
  const own = profile.stated[name];
  if (own === undefined) return tuning;
  const { [name]: keys = [], ...replaced } = recall.replaced ?? {};
  const restored = keys.map((key) => [key, profile.stated[key] ?? recall.former?.[key] ?? null]);
  return {
    profile: profile.with({ ...Object.fromEntries(restored), [name]: null }),
    recall: { ...recall, replaced, former: { ...recall.former, [name]: own } },
  };
}
