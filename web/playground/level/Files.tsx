import type { App } from "../app/app";
import { choose } from "../files/gather";
import { t } from "../text";
import { Button, IconButton } from "../ui/Button";
import { Section } from "../ui/Section";

/** Opening files, and choosing among those that are open and among their levels. */
export function Files({ app }: { app: App }) {
  const { bench, library } = app;
  const { level: words, world } = t.value;
  const shelf = bench.shelf.value;
  const { paths, path, isDemoWorld } = shelf.contents;
  const { levels, level } = bench.file.value;
  return (
    <Section title={words.open} hint={words.openHint}>
      <div class="buttons">
        <Button primary icon="file" onClick={() => app.open(choose("files"))}>
          {words.chooseFiles}
        </Button>
        <Button icon="folder" onClick={() => app.open(choose("folder"))}>
          {words.chooseFolder}
        </Button>
        <div class="buttons">
          <Button onClick={() => library.change(shelf.showingDemo(false))}>{words.demo}</Button>
          <Button onClick={() => library.change(shelf.showingDemo(true))}>{world.demo}</Button>
        </div>
      </div>
      {paths.some((each) => each !== path) && (
        <div class="row choice">
          <label class="label" for="level-file">
            {words.file}
          </label>
          <select
            id="level-file"
            value={path ?? ""}
            onChange={({ currentTarget: list }) => {
              const chosen = list.value;
              // It may not open, and then the list must go on naming what is shown.
              list.value = path ?? "";
              library.show(chosen);
            }}
          >
            {path === undefined && (
              <option value="">{isDemoWorld ? world.demo : words.demo}</option>
            )}
            {paths.map((each) => (
              <option key={each} value={each}>
                {each}
              </option>
            ))}
          </select>
          <IconButton
            icon="close"
            label={words.closeFile}
            disabled={path === undefined}
            onClick={() => library.change(shelf.closing())}
          />
        </div>
      )}
      {levels.length > 1 && (
        <label class="row choice">
          <span class="label">{words.which}</span>
          <select
            value={levels.indexOf(level)}
            onChange={({ currentTarget: { selectedIndex } }) =>
              library.change(shelf.with({ levelName: levels[selectedIndex]?.name }))
            }
          >
            {levels.map(({ name }, index) => (
              <option key={index} value={index}>
                {name}
              </option>
            ))}
          </select>
        </label>
      )}
      {shelf.hasRooms && (
        <div class="field">
          <label class="field-head">
            <input
              type="checkbox"
              role="switch"
              class="switch"
              checked={shelf.isJoined}
              onChange={({ currentTarget: box }) => {
                // They may not join, and then the switch must go on saying so.
                box.checked = shelf.isJoined;
                library.join(!shelf.isJoined);
              }}
            />
            {world.join}
          </label>
          <p class="hint">{world.joinHint}</p>
        </div>
      )}
    </Section>
  );
}
