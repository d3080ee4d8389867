import type { PlaceCheck } from "hangtime";
import { withRole } from "../state/tables";
import type { Workbench } from "../state/work";
import { t } from "../text";
import { plainUnit } from "../text/units";
import { Button } from "../ui/Button";
import { Problem } from "../ui/Message";
import { useRefusal } from "../ui/refusal";
import { TextBox } from "../ui/TextBox";

interface Props {
  bench: Workbench;
  unknown: Pick<NonNullable<PlaceCheck["unknown"]>, "name" | "role">;
}

/** Writes the line of settings that an undecided place's reason asks for. */
export function Settle({ bench, unknown: { name, role } }: Props) {
  const { check, roles: roleNames } = t.value;
  const { roles = {}, properties = {} } = bench.settings.value;
  const { reason, forget, tryTo } = useRefusal(bench.level.value);

  function stateHeight(text: string): boolean {
    const typed = text.normalize("NFKC").trim();
    const own = { ...properties[name], spring_height: Number(typed) || typed };
    return !typed || tryTo(() => bench.correct({ properties: { ...properties, [name]: own } }));
  }

  return (
    <div class="settle">
      {role ? (
        <Button onClick={() => tryTo(() => bench.correct({ roles: withRole(roles, name, role) }))}>
          {check.settleAs(name, roleNames[role])}
        </Button>
      ) : (
        <label class="row size">
          <span class="label">{check.springHeight(name, plainUnit())}</span>
          <TextBox value="" onCommit={stateHeight} onAbandon={forget} />
        </label>
      )}
      <Problem text={reason} />
    </div>
  );
}
