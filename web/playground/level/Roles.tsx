import type { Decision, Role } from "hangtime";
import { useState } from "preact/hooks";
import { attempt } from "../state/problem";
import { withRole, withRolesEverywhere } from "../state/tables";
import type { Workbench } from "../state/work";
import { t } from "../text";
import { Button } from "../ui/Button";
import { Problem } from "../ui/Message";
import { Section } from "../ui/Section";

/** What each layer, class or character was taken for, to be corrected. */
export function Roles({ bench, decisions }: { bench: Workbench; decisions: readonly Decision[] }) {
  const { level: words, roles } = t.value;
  const [refusal, setRefusal] = useState<{ name?: string; problem: string | undefined }>();

  function correct(name: string, role: Role) {
    const table = withRole(bench.settings.value.roles ?? {}, name, role);
    setRefusal({ name, problem: attempt(() => bench.correct({ roles: table })).problem });
  }

  const shelf = bench.shelf.value;
  const { paths, path, settings } = shelf.contents;
  const own = shelf.corrections.roles;
  const hasOthers = path !== undefined && (paths.length > 1 || bench.file.value.levels.length > 1);
  function spread() {
    const next = shelf.with({ settings: withRolesEverywhere(settings, own ?? {}) });
    setRefusal({ problem: attempt(() => bench.change({ shelf: next })).problem });
  }

  return (
    <Section title={words.roles} hint={words.rolesHint}>
      {own && hasOthers && (
        <div class="buttons">
          <Button onClick={spread}>{words.rolesEverywhere}</Button>
        </div>
      )}
      {refusal?.name === undefined && <Problem text={refusal?.problem} />}
      {decisions.map(({ layer, subject, name, role, reason, cells, objects }) => (
        <div key={`${layer}/${subject}`} class="decision">
          <label class="row">
            <span>
              <span class="label">{subject}</span>
              <span class="hint">
                {[subject.includes(layer) ? "" : layer, `×${cells + objects}`, reason]
                  .filter(Boolean)
                  .join(" · ")}
              </span>
            </span>
            <select
              aria-label={subject}
              value={role}
              onChange={(event) => correct(name, event.currentTarget.value as Role)}
            >
              {Object.entries(roles).map(([value, text]) => (
                <option key={value} value={value}>
                  {text}
                </option>
              ))}
            </select>
          </label>
          {refusal?.name === name && <Problem text={refusal?.problem} />}
        </div>
      ))}
    </Section>
  );
}
