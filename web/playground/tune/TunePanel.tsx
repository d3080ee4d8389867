import { useComputed } from "@preact/signals";
import { Profile } from "hangtime";
import { played, startOf, starts, warningsOf, withStart } from "hangtime/page";
import type { ComponentChildren } from "preact";
import { useMemo, useRef } from "preact/hooks";
import type { App } from "../app/app";
import type { Workbench } from "../state/work";
import { t } from "../text";
import { Problem, Warnings } from "../ui/Message";
import { useRefusal } from "../ui/refusal";
import { Fold, Section } from "../ui/Section";
import { Segments } from "../ui/Segments";
import { Field } from "./Field";
import { Fit } from "./Fit";
import { type GroupName, GROUPS, keysIn } from "./layout";
import { Units } from "./Units";
import { Unlocks } from "./Unlocks";
import { allValues } from "./values";

const OPEN_AT_FIRST: GroupName[] = ["jump", "run"];

export function TunePanel({ app: { bench, checker, fitter } }: { app: App }) {
  const profile = bench.profile.value;
  const settings = useMemo(() => new Map(Profile.keys().map((key) => [key.name, key])), []);
  const values = useComputed(() => allValues(bench.profile.value)).value;
  const inPlay = useComputed(() => played(bench.profile.value)).value;
  const previous = useComputed(
    () => bench.previousProfile.value && allValues(bench.previousProfile.value),
  ).value;

  const fields = (group: GroupName, part: "keys" | "more") =>
    keysIn(group, part).map(([name, control]) => {
      const setting = settings.get(name);
      if (!setting) return null;
      const shared = { bench, profile, setting, control, played: inPlay };
      return <Field key={name} {...shared} value={values[name]} previous={previous?.[name]} />;
    });

  return (
    <>
      <Fit fitter={fitter} />
      <section class="section starts">
        <Starts bench={bench} />
        <Units bench={bench} />
      </section>
      <Unlocks bench={bench} settings={settings} />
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
        <p class="hint">{t.value.tune.typingHint}</p>
        <p class="hint">{t.value.fit.hint}</p>
      </Section>
      <div class="pinned" role="status">
        <Problem text={checker.answer.value?.problem} />
        <Warnings texts={warningsOf(profile)} />
      </div>
    </>
  );
}

function Starts({ bench }: { bench: Workbench }) {
  const profile = bench.profile.value;
  const { reason, tryTo } = useRefusal(profile);
  return (
    <>
      <Segments
        label={t.value.tune.presets}
        options={useMemo(starts, [])}
        chosen={startOf(profile)}
        nameOf={(name) => t.value.presets[name]}
        onChoose={(name) =>
          tryTo(() => bench.change({ profile: withStart(profile, name), recall: {} }))
        }
      />
      <Problem text={reason} />
    </>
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
