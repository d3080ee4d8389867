import { useComputed } from "@preact/signals";
import { type CheckTable, checkTable, withCheckTable } from "hangtime/page";
import type { Workbench } from "../state/work";
import { inLanguage, t } from "../text";
import { plainUnit } from "../text/units";
import { Problem, Prose } from "../ui/Message";
import { useRefusal } from "../ui/refusal";
import { Fold } from "../ui/Section";
import { TextBox } from "../ui/TextBox";

/** What the verdicts take for granted: the profile's `[check]` table, and the reader's notes. */
export function Assumptions({ bench }: { bench: Workbench }) {
  const words = t.value.assumptions;
  const profile = bench.profile.value;
  const table = checkTable(profile);
  const { notes, unknowns } = useComputed(() => inLanguage(() => bench.level.value.report())).value;
  const { reason, forget, tryTo } = useRefusal(profile);
  const change = (changes: CheckTable) =>
    tryTo(() => bench.change({ profile: withCheckTable(profile, { ...table, ...changes }) }));
  return (
    <Fold name="assumptions" title={words.title} hint={words.hint}>
      <div class="field">
        <div class="field-head">
          <label for="check.margin">{words.margin}</label>
          <TextBox
            id="check.margin"
            value={String(table.margin ?? 0)}
            subject={profile}
            aria-invalid={reason !== undefined}
            onCommit={(text) => change({ margin: text.trim() || undefined })}
            onAbandon={forget}
          />
          <span class="unit">{typeof table.margin !== "string" && plainUnit()}</span>
        </div>
        <p class="hint">{words.marginHint}</p>
        <Problem text={reason} />
      </div>
      <div class="field">
        <label class="field-head">
          <input
            type="checkbox"
            role="switch"
            class="switch"
            checked={table.buttons_only ?? false}
            onChange={(event) => change({ buttons_only: event.currentTarget.checked })}
          />
          {words.buttonsOnly}
        </label>
        <p class="hint">{words.buttonsOnlyHint}</p>
      </div>
      {unknowns.length > 0 && (
        <p class="hint">{words.unknowns(unknowns.map(({ name }) => name))}</p>
      )}
      {notes.map((note) => (
        <p key={note} class="hint">
          <Prose text={note} />
        </p>
      ))}
    </Fold>
  );
}
