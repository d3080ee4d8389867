import { useComputed } from "@preact/signals";
import { Profile } from "hangtime";
import { warningsOf } from "hangtime/page";
import type { ComponentChildren } from "preact";
import { useMemo, useRef } from "preact/hooks";
import type { App } from "../app/app";
import { chosenUnit } from "../state/preferences";
import type { Workbench } from "../state/work";
import { t } from "../text";
import { isInUnits, lengthUnit } from "../text/units";
import { Problem, Warnings } from "../ui/Message";
import { Fold, Section } from "../ui/Section";
import { Segments } from "../ui/Segments";
import { allValues } from "./edits";
import { ChoiceField, NumberField } from "./Field";
import { type GroupName, GROUPS, keysIn } from "./layout";

const OPEN_AT_FIRST: GroupName[] = ["jump", "run"];

export function TunePanel({ app: { bench, checker } }: { app: App }) {
  const profile = bench.profile.value;
  const settings = useMemo(() => new Map(Profile.keys().map((key) => [key.name, key])), []);
  const values = useComputed(() => allValues(bench.profile.value)).value;
  const previous = useComputed(
    () => bench.previousProfile.value && allValues(bench.previousProfile.value),
  ).value;

  const fields = (group: GroupName, part: "keys" | "more") =>
    keysIn(group, part).map(([name, slider]) => {
      const setting = settings.get(name);
      if (!setting) return null;
      const shared = { bench, setting, value: values[name], previous: previous?.[name] };
      return slider === "choice" ? (
        <ChoiceField key={name} {...shared} />
      ) : (
        <NumberField key={name} {...shared} slider={slider} />
      );
    });

  return (
    <>
      <Presets bench={bench} />
      {(Object.keys(GROUPS) as GroupName[]).map((group) => (
        <Fold
          key={group}
          name={group}
          title={t.value.groups[group][0]}
          hint={t.value.groups[group][1]}
          isOpenAtFirst={OPEN_AT_FIRST.includes(group)}
        >
          {fields(group, "keys")}
          {"more" in GROUPS[group] && (
            <More isInUse={keysIn(group, "more").some(([name]) => name in profile.stated)}>
              {fields(group, "more")}
            </More>
          )}
        </Fold>
      ))}
      <Section>
        <div class="row">
          <span class="label">{t.value.tune.lengthsIn}</span>
          <Segments
            label={t.value.tune.lengthsIn}
            options={["tiles", "px"] as const}
            chosen={lengthUnit(profile)}
            nameOf={(unit) =>
              t.value.tune.unitNames[unit === "px" && isInUnits.value ? "unity" : unit]
            }
            onChoose={(unit) => (chosenUnit.value = unit)}
          />
        </div>
        <p class="hint">{t.value.tune.typingHint}</p>
      </Section>
      <div class="pinned" role="status">
        <Problem text={checker.answer.value?.problem} />
        <Warnings texts={warningsOf(profile)} />
      </div>
    </>
  );
}

function Presets({ bench }: { bench: Workbench }) {
  const profile = bench.profile.value;
  const presets = useMemo(
    () => new Map(Profile.presets().map((name) => [name, Profile.preset(name)])),
    [],
  );
  const statedIn = (it: Profile) =>
    JSON.stringify(Object.entries(it.stated).sort(([a], [b]) => a.localeCompare(b)));
  return (
    <Section>
      <Segments
        label={t.value.tune.presets}
        options={[...presets.keys()]}
        chosen={[...presets].find(([, preset]) => statedIn(preset) === statedIn(profile))?.[0]}
        nameOf={(name) => t.value.presets[name]}
        onChoose={(name) =>
          bench.change({ profile: Profile.preset(name).withLevel(profile.level) })
        }
      />
    </Section>
  );
}

/** Opens by itself when one of its keys comes into use, and never closes by itself. */
function More({ isInUse, children }: { isInUse: boolean; children: ComponentChildren }) {
  const wasInUse = useRef(false);
  wasInUse.current ||= isInUse;
  return (
    <details class="more" open={wasInUse.current}>
      <summary>{t.value.tune.more}</summary>
      <div class="stack">{children}</div>
    </details>
  );
}
