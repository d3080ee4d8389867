import type { Decision, LevelSettings, Role } from "hangtime";
import { useState } from "preact/hooks";
import { attempt } from "../state/problem";
import type { Workbench } from "../state/work";
import { t } from "../text";
import { Problem } from "../ui/Message";
import { Section } from "../ui/Section";

type RoleTable = NonNullable<LevelSettings["roles"]>;

/** What each layer, class or character was taken for, to be corrected. */
export function Roles({ bench, decisions }: { bench: Workbench; decisions: readonly Decision[] }) {
  const { level: words, roles } = t.value;
  const [refusal, setRefusal] = useState<{ name: string; problem: string | undefined }>();

  function correct(name: string, role: Role) {
    const table = withRole(bench.file.value.source.settings?.roles ?? {}, name, role);
    setRefusal({ name, problem: attempt(() => bench.correct({ roles: table })).problem });
  }

  return (
    <Section title={words.roles} hint={words.rolesHint}>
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

export function withRole(table: RoleTable, name: string, role: Role): RoleTable {
  const others = Object.entries(table).map(
    ([each, names]) => [each, names.filter((it) => it !== name)] as const,
  );
  const kept: RoleTable = Object.fromEntries(others.filter(([, names]) => names.length > 0));
  return { ...kept, [role]: [...(kept[role] ?? []), name] };
}
