import type { Key, Profile, Quantity } from "hangtime";
import { type Played, readTyped, withUnlockKey } from "hangtime/page";
import { clamp } from "../stage/geometry";
import type { Workbench } from "../state/work";
import { figure, t, wordFor } from "../text";
import type { KeyName } from "../text/keys.en";
import { metre, unitSystem } from "../text/units";
import { Problem } from "../ui/Message";
import { Range } from "../ui/Range";
import { useRefusal } from "../ui/refusal";
import { Segments } from "../ui/Segments";
import { TextBox } from "../ui/TextBox";
import { switchedOff, switchedOn, type Tuning, withValue } from "./edits";
import { InPlay } from "./InPlay";
import type { Slider } from "./layout";
import { isMadeOfLength, type Scale, scaleOf } from "./scale";
import { isWorkedOut, JUMP_KEYS } from "./values";

interface Props {
  bench: Workbench;
  /** The unlock whose key this is, if it is not the profile's own. */
  unlock?: string;
  /** With that unlock held. */
  profile: Profile;
  setting: Key;
  value: number | string | undefined;
  /** Its value in the tuning before this one. */
  previous?: number | string;
  played: Played;
}

/** Edits the tuning, and keeps the reason for a refusal until the tuning next changes. */
function useEdits({ bench, setting, unlock }: Props) {
  const { reason, forget, tryTo } = useRefusal(bench.profile.value);
  function edit(change: (tuning: Tuning) => Tuning, gesture?: string): boolean {
    const { profile, recall } = bench.history.present.value;
    const ready = () => (isMadeOfLength(setting) ? knowingItsMetre(profile) : profile);
    const changed = (base: Profile) => {
      if (unlock === undefined) return change({ profile: base, recall });
      const value = change({ profile: base.holding([unlock]) }).profile.stated[setting.name];
      return { profile: withUnlockKey(base, unlock, setting.name, value ?? null) };
    };
    return tryTo(() => bench.change(changed(ready()), gesture));
  }
  const set = (value: Quantity, gesture?: string) =>
    edit((tuning) => withValue(tuning, setting.name, value), gesture);
  return { edit, set, forget, problem: reason && `${t.value.tune.refused}\n${reason}` };
}

/** A value in metres must mean in the file what it means on the screen. */
function knowingItsMetre(profile: Profile): Profile {
  if (unitSystem(profile) !== "m" || "pixels_per_unit" in profile.stated) return profile;
  return profile.with({ pixels_per_unit: metre(profile) });
}

/** A bare number is in the unit that is shown, and a refusal gives its limit in that unit too. */
function withText(tuning: Tuning, setting: Key, scale: Scale, text: string): Tuning {
  const typed = readTyped(tuning.profile, setting.name, text);
  // The toolkit says what is wrong with text that is no number.
  if (!typed) return withValue(tuning, setting.name, text);
  const refusal = outOfRange(
    typed.has_unit ? scale.shown(typed.number) : typed.number,
    setting,
    scale,
  );
  if (refusal) throw new Error(refusal);
  return withValue(tuning, setting.name, typed.has_unit ? text : scale.stated(typed.number));
}

function outOfRange(number: number, { range }: Key, scale: Scale): string | undefined {
  const words = t.value.tune;
  const [low = number, high = number] = range?.map(scale.shown) ?? [];
  const limit = (value: number) => `${figure(value)} ${scale.unit}`.trim();
  if (number > high) return words.atMost(limit(high));
  if (number >= low) return undefined;
  return number <= 0 && low > 0 ? words.aboveZero : words.atLeast(limit(low));
}

/** An empty box goes back to the key's default, if it has one. */
function emptied(tuning: Tuning, setting: Key): Tuning {
  const { name } = setting;
  if (isWorkedOut(tuning.profile, name)) return tuning;
  if (JUMP_KEYS.includes(name)) throw new Error(t.value.tune.fixesJump);
  if (setting.default === null) throw new Error(t.value.tune.required);
  return { ...tuning, profile: tuning.profile.with({ [name]: null }) };
}

/** One key of the profile. */
export function Field({ control, ...props }: Props & { control: Slider | "choice" }) {
  return control === "choice" ? (
    <ChoiceField {...props} />
  ) : (
    <NumberField {...props} slider={control} />
  );
}

function idOf({ unlock, setting }: Props): string {
  return unlock === undefined
    ? setting.name
    : `unlock.${encodeURIComponent(unlock)}.${setting.name}`;
}

function ChoiceField(props: Props) {
  const { setting, value } = props;
  const [label, feel] = t.value.keys[setting.name as KeyName];
  const { set, problem } = useEdits(props);
  return (
    <div class="field" data-key={idOf(props)}>
      <span class="label" title={setting.name}>
        {label}
      </span>
      <Segments
        label={label}
        options={setting.choices}
        chosen={String(value)}
        nameOf={(choice) => wordFor(t.value.choices, choice)}
        onChoose={(choice) => set(choice)}
      />
      <p class="hint">{feel}</p>
      <Problem text={problem} />
    </div>
  );
}

function NumberField(props: Props & { slider: Slider }) {
  const { bench, profile, unlock, setting, value, previous, played } = props;
  const [{ name }, id] = [setting, idOf(props)];
  const words = t.value.tune;
  const [label, feel] = t.value.keys[name as KeyName];
  const { edit, set, forget, problem } = useEdits(props);
  const scale = scaleOf(setting, props.slider, profile);
  const [low, high, step, whenOn] = scale.slider;
  const shown = typeof value === "number" ? scale.shown(value) : undefined;
  const isAuto = isWorkedOut(profile, name);
  const share = (of: number) => clamp((of - low) / (high - low), 0, 1);
  const endGesture = () => bench.history.endGesture();

  const type = (text: string) =>
    edit((tuning) => {
      if (text.trim() !== "") return withText(tuning, setting, scale, text);
      return whenOn === undefined ? emptied(tuning, setting) : switchedOff(tuning, name);
    });

  return (
    <div class={shown === undefined || isAuto ? "field idle" : "field"} data-key={id}>
      <div class="field-head">
        {whenOn !== undefined && unlock === undefined && (
          <input
            type="checkbox"
            role="switch"
            class="switch"
            aria-label={words.use(label)}
            checked={shown !== undefined}
            onChange={({ currentTarget: { checked } }) =>
              edit((tuning) =>
                checked
                  ? switchedOn(tuning, name, scale.stated(whenOn))
                  : switchedOff(tuning, name),
              )
            }
          />
        )}
        <label for={id} title={name}>
          {label}
        </label>
        {isAuto && (
          <span class="auto" title={words.workedOutHint}>
            {words.workedOut}
          </span>
        )}
        <TextBox
          id={id}
          value={shown === undefined ? "" : figure(shown)}
          subject={profile}
          placeholder={words.off}
          aria-invalid={problem !== undefined}
          aria-describedby={`${id}-unit ${id}-feel`}
          onCommit={type}
          onAbandon={forget}
        />
        <span class="unit" id={`${id}-unit`}>
          {scale.unit}
        </span>
      </div>
      <div class="slider">
        {typeof previous === "number" &&
          typeof value === "number" &&
          figure(previous) !== figure(value) && (
            <i style={{ "--at": share(scale.shown(previous)) }} />
          )}
        <Range
          min={low}
          max={high}
          step={step}
          value={shown ?? whenOn ?? low}
          style={{ "--share": `${share(shown ?? whenOn ?? low) * 100}%` }}
          aria-label={label}
          aria-valuetext={shown === undefined ? words.off : `${figure(shown)} ${scale.unit}`}
          aria-describedby={`${id}-feel`}
          onSlide={(number) => set(scale.stated(number), id)}
          onPointerUp={endGesture}
          onBlur={endGesture}
        />
      </div>
      <div id={`${id}-feel`}>
        <p class="hint">{feel}</p>
        <InPlay name={name} played={played} profile={profile} scale={scale} />
      </div>
      <Problem text={problem} />
    </div>
  );
}
