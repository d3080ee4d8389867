import { chosenUnit } from "../state/preferences";
import type { Workbench } from "../state/work";
import { figure, t } from "../text";
import { isInUnits, metre, type UnitSystem, unitSystem, unitSystems } from "../text/units";
import { Problem } from "../ui/Message";
import { useRefusal } from "../ui/refusal";
import { TextBox } from "../ui/TextBox";

/** The one switch for the units that every value is shown and typed in. */
export function Units({ bench }: { bench: Workbench }) {
  const words = t.value.tune;
  const system = unitSystem(bench.profile.value);
  const names = isInUnits.value ? { ...words.unitNames, ...words.unityNames } : words.unitNames;
  return (
    <>
      <label class="row units">
        <span class="hint">{words.units}</span>
        <select
          value={system}
          onChange={(event) => (chosenUnit.value = event.currentTarget.value as UnitSystem)}
        >
          {unitSystems().map((each) => (
            <option key={each} value={each}>
              {names[each]}
            </option>
          ))}
        </select>
      </label>
      {system === "m" && <Metre bench={bench} />}
    </>
  );
}

function Metre({ bench }: { bench: Workbench }) {
  const profile = bench.profile.value;
  const { reason, forget, tryTo } = useRefusal(profile);
  const state = (pixels_per_unit: string) =>
    tryTo(() => bench.change({ profile: profile.with({ pixels_per_unit }) }));
  return (
    <>
      <label class="row size">
        <span class="hint">{t.value.tune.metre}</span>
        <TextBox
          value={figure(metre(profile))}
          subject={profile}
          aria-invalid={reason !== undefined}
          onCommit={state}
          onAbandon={forget}
        />
      </label>
      <Problem text={reason} />
    </>
  );
}
