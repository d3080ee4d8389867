import { useComputed } from "@preact/signals";
import type { App } from "../app/app";
import { choose } from "../files/gather";
import { PaintSection } from "../paint/PaintSection";
import { attempt } from "../state/problem";
import { openDemo } from "../state/work";
import { inLanguage, t } from "../text";
import { plainUnit } from "../text/units";
import { Button } from "../ui/Button";
import { Warnings } from "../ui/Message";
import { Section } from "../ui/Section";
import { Places } from "./Places";
import { Roles } from "./Roles";

export function LevelPanel({ app }: { app: App }) {
  const { bench, library } = app;
  const words = t.value.level;
  const file = bench.file.value;
  const report = useComputed(() =>
    inLanguage(() => bench.level.value.report(bench.profile.value)),
  ).value;
  const paths = library.paths.value;
  const change = (next: typeof file) =>
    (library.problem.value = attempt(() => bench.change({ file: next })).problem);
  return (
    <>
      <Section title={words.open} hint={words.openHint}>
        <div class="buttons">
          <Button primary icon="file" onClick={() => app.open(choose("files"))}>
            {words.chooseFiles}
          </Button>
          <Button icon="folder" onClick={() => app.open(choose("folder"))}>
            {words.chooseFolder}
          </Button>
          <Button onClick={() => change(openDemo())}>{words.demo}</Button>
        </div>
        {paths.some((path) => path !== file.source.path) && (
          <label class="row">
            <span class="label">{words.file}</span>
            <select
              value={file.source.path}
              onChange={(event) => library.open({ path: event.currentTarget.value })}
            >
              {[...new Set([...paths, file.source.path])].map((path) => (
                <option key={path} value={path}>
                  {path}
                </option>
              ))}
            </select>
          </label>
        )}
        {file.levels.length > 1 && (
          <label class="row">
            <span class="label">{words.which}</span>
            <select
              value={file.levels.indexOf(file.level)}
              onChange={(event) =>
                change({
                  ...file,
                  level: file.levels[event.currentTarget.selectedIndex] ?? file.level,
                })
              }
            >
              {file.levels.map(({ name }, index) => (
                <option key={index} value={index}>
                  {name}
                </option>
              ))}
            </select>
          </label>
        )}
      </Section>
      <PaintSection app={app} />
      <Section
        title={report.name}
        hint={words.size(
          report.width,
          report.height,
          `${report.tile_size.join(" × ")} ${plainUnit()}`,
        )}
      >
        <Warnings texts={report.warnings} />
        <Places app={app} isGrid={report.format === "text" || report.format === "csv"} />
      </Section>
      <Roles bench={bench} decisions={report.decisions} />
    </>
  );
}
