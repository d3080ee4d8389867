import { engines } from "hangtime";
import { useMemo } from "preact/hooks";
import type { App } from "../app/app";
import { t } from "../text";
import { jumpOptions } from "../tune/values";
import { Button } from "../ui/Button";
import { Fold, Section } from "../ui/Section";
import { Segments } from "../ui/Segments";
import type { OptionName } from "./calculator";
import { type CalculatorName, CALCULATORS, type Calculators } from "./calculators";

/** The unit of a plain number in each box. */
const UNITS: Record<string, OptionName[]> = {
  px: [
    "height",
    "distance",
    "from_height",
    "apex",
    "tile_size",
    "target_x",
    "target_height",
    "from_x",
    "from_y",
    "to_x",
    "to_y",
  ],
  s: ["airtime", "time_to_apex", "time"],
  "px/s": ["speed", "run_speed", "max_fall_speed", "quantity"],
  "px/s²": ["gravity", "deceleration"],
  "°": ["angle"],
  "×": ["fall_multiplier", "friction", "gravity_scale"],
  Hz: ["tick_rate", "to_tick_rate", "friction_rate"],
};

export function CalculatePanel({ app: { calculators, bench } }: { app: App }) {
  const words = t.value.calculate;
  const chosen = calculators.chosen.value;
  const { options, more } = CALCULATORS[chosen];
  const boxes = (names: readonly OptionName[]) =>
    names.map((name) => <Option key={name} calculators={calculators} name={name} />);

  function takeFromTuning() {
    const stated = Object.entries(jumpOptions(bench.profile.value)).map(([name, value]) => [
      name,
      String(value),
    ]);
    calculators.fill({
      ...Object.fromEntries(stated),
      engine: calculators.typed.value.engine ?? "exact",
    });
  }

  return (
    <>
      <Section>
        <Segments
          label={t.value.tabs.calculate}
          options={Object.keys(CALCULATORS) as CalculatorName[]}
          chosen={chosen}
          nameOf={(name) => words.names[name]}
          onChoose={(name) => (calculators.chosen.value = name)}
        />
        <p class="hint">{words.hints[chosen]}</p>
        <div class="options">{boxes(options)}</div>
        {chosen === "jump" && (
          <Button icon="tune" onClick={takeFromTuning}>
            {words.fromTuning}
          </Button>
        )}
      </Section>
      <Fold name="calculate" title={t.value.tune.more}>
        <div class="options">{boxes(more)}</div>
      </Fold>
    </>
  );
}

function Option({ calculators, name }: { calculators: Calculators; name: OptionName }) {
  const text = calculators.typed.value[name] ?? "";
  const result = calculators.result.value;
  const isAtFault = result.value === undefined && result.key === name;
  const type = ({ currentTarget }: { currentTarget: { value: string } }) =>
    calculators.type(name, currentTarget.value);
  const statesUnit = Number.isNaN(Number(text.normalize("NFKC")));
  const unit = Object.keys(UNITS).find((each) => UNITS[each]?.includes(name));
  const { unused, implied } = CALCULATORS[calculators.chosen.value];
  const isUnused = unused?.(calculators.given.value).includes(name);
  return (
    <label class={isUnused ? "row unused" : "row"}>
      <span class="label">{t.value.options[name]}</span>
      {name === "engine" ? (
        <select value={text || "exact"} onChange={type}>
          <Engines />
        </select>
      ) : (
        <span class="with-unit">
          <input
            type="text"
            autocomplete="off"
            autocapitalize="off"
            spellcheck={false}
            aria-invalid={isAtFault}
            disabled={isUnused}
            placeholder={implied?.(calculators.given.value)[name]}
            value={text}
            onInput={type}
          />
          <span class="hint">{isUnused ? t.value.calculate.unused : !statesUnit && unit}</span>
        </span>
      )}
    </label>
  );
}

function Engines() {
  const loops: Partial<Record<string, string>> = t.value.calculate.loops;
  return (
    <>
      {useMemo(engines, []).map(({ name, title }) => (
        <option key={name} value={name}>
          {loops[name] ?? title}
        </option>
      ))}
    </>
  );
}
