import { Level } from "hangtime";
import { useMemo } from "preact/hooks";
import type { App } from "../app/app";
import { attempt } from "../state/problem";
import { t } from "../text";
import { Button } from "../ui/Button";
import { Section } from "../ui/Section";

/** Says that the verdicts are for one room alone, where it is a part of a world. */
export function Apart({ app: { bench, library } }: { app: App }) {
  const words = t.value.world;
  const { source, levels } = bench.file.value;
  const areRooms = useMemo(
    () => levels.length > 1 && attempt(() => Level.canJoin(source)).value,
    [source, levels],
  );
  if (!areRooms) return null;
  return (
    <Section>
      <p class="hint">{words.apart}</p>
      <div class="buttons">
        <Button onClick={() => library.join(true)}>{words.join}</Button>
      </div>
    </Section>
  );
}
