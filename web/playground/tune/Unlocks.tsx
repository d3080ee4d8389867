import type { Key, Profile } from "hangtime";
import { played, withUnlockKey } from "hangtime/page";
import { useMemo } from "preact/hooks";
import type { Workbench } from "../state/work";
import { t } from "../text";
import type { KeyName } from "../text/keys.en";
import { IconButton } from "../ui/Button";
import { Problem } from "../ui/Message";
import { useRefusal } from "../ui/refusal";
import { Fold } from "../ui/Section";
import { Field } from "./Field";
import { type GroupName, GROUPS, keysIn, type Slider } from "./layout";
import { scaleOf } from "./scale";
import { allValues } from "./values";

type Control = Slider | "choice";

/** A character keeps its clock and its size. */
const mayChange = (name: string) => name.includes(".") && !name.startsWith("body.");

const CHANGEABLE = (Object.keys(GROUPS) as GroupName[]).map((group) => {
  const keys = [...keysIn(group, "keys"), ...keysIn(group, "more")];
  return [group, keys.filter(([name]) => mayChange(name))] as const;
});
const CONTROLS = new Map<string, Control>(CHANGEABLE.flatMap(([, keys]) => keys));

interface Props {
  bench: Workbench;
  settings: ReadonlyMap<string, Key>;
}

/** The `[unlock]` tables, and one to begin for each name that the level gives. */
export function Unlocks({ bench, settings }: Props) {
  const words = t.value.world;
  const stated = Object.keys(bench.profile.value.unlocks);
  const isNew = (name: string) => !stated.some((it) => it.toLowerCase() === name.toLowerCase());
  const given = bench.level.value.pickups.flatMap(({ gives }) => gives).filter(isNew);
  const names = [...new Set([...stated, ...given])].sort();
  if (names.length === 0) return null;
  return (
    <Fold name="unlocks" title={words.unlocks} hint={words.unlocksHint}>
      {names.map((name) => (
        <Unlock key={name} bench={bench} settings={settings} unlock={name} />
      ))}
    </Fold>
  );
}

function Unlock({ bench, settings, unlock }: Props & { unlock: string }) {
  const { world: words, groups, keys: labels } = t.value;
  const base = bench.profile.value;
  const own = Object.keys(base.unlocks[unlock] ?? {});
  const { profile, values, inPlay } = useMemo(() => {
    const holding = base.holding([unlock]);
    return { profile: holding, values: allValues(holding), inPlay: played(holding) };
  }, [base, unlock]);
  const { reason, tryTo } = useRefusal(base);
  const state = (name: string, value: number | string | null) =>
    tryTo(() => bench.change({ profile: withUnlockKey(base, unlock, name, value) }));

  function add(name: string) {
    const [setting, control] = [settings.get(name), CONTROLS.get(name)];
    if (setting && control) state(name, firstValue(setting, control, profile));
  }

  return (
    <fieldset class="unlock stack" aria-label={unlock}>
      <label class="row">
        <b>{words.holding([unlock])}</b>
        <select value="" onChange={(event) => add(event.currentTarget.value)}>
          <option value="">{words.addChange}</option>
          {CHANGEABLE.filter(([, keys]) => keys.length > 0).map(([group, keys]) => (
            <optgroup key={group} label={groups[group][0]}>
              {keys.map(([name]) => (
                <option key={name} value={name} disabled={own.includes(name)}>
                  {labels[name][0]}
                </option>
              ))}
            </optgroup>
          ))}
        </select>
      </label>
      <Problem text={reason} />
      {own.map((name) => {
        const [setting, control] = [settings.get(name), CONTROLS.get(name)];
        if (!setting || !control) return null;
        const shared = { bench, profile, setting, control, unlock, value: values[name] };
        return (
          <div key={name} class="change">
            <Field {...shared} played={inPlay} />
            <IconButton
              icon="close"
              label={words.removeChange(labels[name as KeyName][0])}
              onClick={() => state(name, null)}
            />
          </div>
        );
      })}
    </fieldset>
  );
}

/** What a key begins at in an unlock: what it is without one, and a count one higher. */
function firstValue(setting: Key, control: Control, profile: Profile): number | string {
  const now = allValues(profile)[setting.name];
  if (control === "choice") return now ?? "";
  const scale = scaleOf(setting, control, profile);
  const [low, , , whenOn] = scale.slider;
  if (typeof now !== "number") return scale.stated(whenOn ?? low);
  if (setting.unit === "count") return now + 1;
  return profile.stated[setting.name] ?? scale.stated(Number(scale.shown(now).toPrecision(4)));
}
