import { language } from "../state/preferences";
import { t } from "../text";
import { Button, IconButton } from "../ui/Button";
import { Fold } from "../ui/Section";
import type { Keeper, Saved } from "./keeper";

/** The project's work from other tabs and visits, and work that an opened profile took the place of. */
export function SavedWork({ keeper }: { keeper: Keeper }) {
  const others = keeper.others.value;
  if (others.length === 0) return null;
  return (
    <Fold name="saved" title={t.value.saved.title} hint={String(others.length)}>
      {others.map((saved) => (
        <Row key={"id" in saved ? saved.id : saved.name} keeper={keeper} saved={saved} />
      ))}
    </Fold>
  );
}

function Row({ keeper, saved }: { keeper: Keeper; saved: Saved }) {
  const words = t.value.saved;
  const entry = "id" in saved ? saved : undefined;
  const style = { dateStyle: "medium", timeStyle: "short" } as const;
  const when = entry && new Date(entry.time).toLocaleString(language.value, style);
  return (
    <div class="row saved">
      <span>
        <span class="label">{entry?.title ?? words.released}</span>
        <span class="hint">{[when, saved.link && words.fromLink].filter(Boolean).join(" · ")}</span>
      </span>
      <Button onClick={() => void keeper.restore(saved)}>{words.restore}</Button>
      {entry && (
        <IconButton
          icon="close"
          label={words.delete}
          onClick={() => confirm(words.confirmDelete(entry.title)) && void keeper.delete(entry)}
        />
      )}
    </div>
  );
}
