import { useComputed } from "@preact/signals";
import { type CheckTable, checkTable, withCheckTable } from "hangtime/page";
import type { Workbench } from "../state/work";
import { inLanguage, t } from "../text";
import { plainUnit } from "../text/units";
import { Problem, Prose } from "../ui/Message";
import { useRefusal } from "../ui/refusal";
import { Fold } from "../ui/Section";
import { Segments } from "../ui/Segments";
import { TextBox } from "../ui/TextBox";

const EDGES = ["wall", "smooth", "open"] as const;

/** What the verdicts take for granted: the `[check]` table, and what a level's file leaves open. */
export function Assumptions({ bench }: { bench: Workbench }) {
  const words = t.value.assumptions;
  const profile = bench.profile.value;
  const table = checkTable(profile);
  const { notes, unknowns, format } = useComputed(() =>
    inLanguage(() => bench.level.value.report()),
  ).value;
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
      <Sides bench={bench} />
      {(format === "godot" || format === "unity") && <WhoPlays bench={bench} />}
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

function Sides({ bench }: { bench: Workbench }) {
  const words = t.value.assumptions;
  const { sides = "wall" } = bench.settings.value;
  const { reason, tryTo } = useRefusal(bench.level.value);
  return (
    <div class="field">
      <span class="label">{words.sides}</span>
      <Segments
        label={words.sides}
        options={EDGES}
        chosen={EDGES.find((edge) => [sides].flat().every((side) => side === edge))}
        nameOf={(edge) => words.edges[edge]}
        onChoose={(edge) => tryTo(() => bench.correct({ sides: edge }))}
      />
      <p class="hint">{words.sidesHint}</p>
      <Problem text={reason} />
    </div>
  );
}

function WhoPlays({ bench }: { bench: Workbench }) {
  const words = t.value.assumptions;
  const { reason, forget, tryTo } = useRefusal(bench.level.value);
  return (
    <div class="field">
      <label class="row">
        <span class="label">{words.player}</span>
        <TextBox
          class="wide"
          value={bench.settings.value.player ?? ""}
          placeholder={words.guessed}
          aria-invalid={reason !== undefined}
          onCommit={(text) => tryTo(() => bench.correctFile({ player: text.trim() || undefined }))}
          onAbandon={forget}
        />
      </label>
      <p class="hint">{words.playerHint}</p>
      <Problem text={reason} />
    </div>
  );
}
