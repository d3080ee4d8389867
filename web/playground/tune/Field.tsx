import type { Key, Quantity } from "hangtime";
import { plainNumber } from "hangtime/page";
import { useState } from "preact/hooks";
import { clamp } from "../stage/geometry";
import { attempt } from "../state/problem";
import type { Workbench } from "../state/work";
import { figure, t, wordFor } from "../text";
import type { KeyName } from "../text/keys.en";
import { Problem } from "../ui/Message";
import { Segments } from "../ui/Segments";
import { TextBox } from "../ui/TextBox";
import { isWorkedOut } from "./edits";
import type { Slider } from "./layout";
import { type Scale, scaleOf } from "./scale";

interface Props {
  bench: Workbench;
  setting: Key;
  value: number | string | undefined;
  /** Its value in the tuning before this one. */
  previous: number | string | undefined;
}

/** Changes one key, and keeps the reason for a refusal until that key next changes. */
function useSetter({ bench, setting, value }: Props) {
  const [refusal, setRefusal] = useState<{ over: Props["value"]; reason: string }>();
  /** Tells whether there was no reason to refuse. */
  function refuse(reason?: string): boolean {
    setRefusal(reason === undefined ? undefined : { over: value, reason });
    return reason === undefined;
  }
  function set(wanted: Quantity | null, gesture?: string): boolean {
    const now = bench.profile.value;
    const changed = () =>
      wanted === null ? now.with({ [setting.name]: null }) : now.withKey(setting.name, wanted);
    return refuse(attempt(() => bench.change({ profile: changed() }, gesture)).problem);
  }
  const isCurrent = refusal !== undefined && refusal.over === value;
  const problem = isCurrent ? `${t.value.tune.refused}\n${refusal.reason}` : undefined;
  return { set, refuse, problem };
}

/** Why a number is outside a key's range, in the unit that it was typed in. */
function outOfRange(number: number, { range }: Key, scale: Scale): string | undefined {
  const words = t.value.tune;
  const [low = number, high = number] = range?.map(scale.shown) ?? [];
  const limit = (value: number) => `${figure(value)} ${scale.unit}`.trim();
  if (number > high) return words.atMost(limit(high));
  if (number >= low) return undefined;
  return number <= 0 && low > 0 ? words.aboveZero : words.atLeast(limit(low));
}

export function ChoiceField(props: Props) {
  const { setting, value } = props;
  const [label, feel] = t.value.keys[setting.name as KeyName];
  const { set, problem } = useSetter(props);
  return (
    <div class="field" data-key={setting.name}>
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

export function NumberField(props: Props & { slider: Slider }) {
  const { bench, setting, value, previous } = props;
  const { name } = setting;
  const words = t.value.tune;
  const [label, feel] = t.value.keys[name as KeyName];
  const { set, refuse, problem } = useSetter(props);
  const scale = scaleOf(setting, props.slider, bench.profile.value);
  const [low, high, step, whenOn] = scale.slider;
  const shown = typeof value === "number" ? scale.shown(value) : undefined;
  const isAuto = isWorkedOut(bench.profile.value, name);
  const share = (of: number) => clamp((of - low) / (high - low), 0, 1);
  const endGesture = () => bench.history.endGesture();

  /** A bare number is in the unit that is shown. Any other text goes to the toolkit as it is. */
  function type(text: string): boolean {
    if (text.trim() === "") return set(null);
    const number = plainNumber(text, setting);
    if (number === undefined) return set(text);
    return refuse(outOfRange(number, setting, scale)) && set(scale.stated(number));
  }

  return (
    <div class={shown === undefined || isAuto ? "field idle" : "field"} data-key={name}>
      <div class="field-head">
        {whenOn !== undefined && (
          <input
            type="checkbox"
            role="switch"
            class="switch"
            aria-label={words.use(label)}
            checked={shown !== undefined}
            onChange={(event) => set(event.currentTarget.checked ? scale.stated(whenOn) : null)}
          />
        )}
        <label for={name} title={name}>
          {label}
        </label>
        {isAuto && (
          <span class="auto" title={words.workedOutHint}>
            {words.workedOut}
          </span>
        )}
        <TextBox
          id={name}
          value={shown === undefined ? "" : figure(shown)}
          placeholder={words.off}
          aria-invalid={problem !== undefined}
          aria-describedby={`${name}-unit ${name}-feel`}
          onCommit={type}
          onAbandon={() => refuse()}
        />
        <span class="unit" id={`${name}-unit`}>
          {scale.unit}
        </span>
      </div>
      <div class="slider">
        {typeof previous === "number" &&
          typeof value === "number" &&
          figure(previous) !== figure(value) && (
            <i style={{ "--at": share(scale.shown(previous)) }} />
          )}
        <input
          type="range"
          min={low}
          max={high}
          step={step}
          value={shown ?? whenOn ?? low}
          style={{ "--share": `${share(shown ?? whenOn ?? low) * 100}%` }}
          aria-label={label}
          aria-valuetext={shown === undefined ? words.off : `${figure(shown)} ${scale.unit}`}
          aria-describedby={`${name}-feel`}
          onInput={(event) => set(scale.stated(event.currentTarget.valueAsNumber), name)}
          onPointerUp={endGesture}
          onBlur={endGesture}
        />
      </div>
      <p class="hint" id={`${name}-feel`}>
        {feel}
      </p>
      <Problem text={problem} />
    </div>
  );
}
