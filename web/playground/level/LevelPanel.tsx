import { useComputed } from "@preact/signals";
import type { App } from "../app/app";
import { fileName } from "../files/paths";
import { PaintSection } from "../paint/PaintSection";
import { SavedWork } from "../saving/SavedWork";
import { inLanguage, t } from "../text";
import { plainUnit } from "../text/units";
import { Warnings } from "../ui/Message";
import { Section } from "../ui/Section";
import { Files } from "./Files";
import { Places } from "./Places";
import { Roles } from "./Roles";

export function LevelPanel({ app }: { app: App }) {
  const { bench, artwork } = app;
  const words = t.value.level;
  const report = useComputed(() =>
    inLanguage(() => bench.level.value.report(bench.profile.value)),
  ).value;
  const images = artwork.missing.value.map(fileName);
  const aboutArt = artwork.problem.value ?? (images.length > 0 ? words.missingArt(images) : []);
  return (
    <>
      <Files app={app} />
      <SavedWork keeper={app.keeper} />
      <PaintSection app={app} />
      <Section
        title={report.name}
        hint={words.size(
          report.width,
          report.height,
          `${report.tile_size.join(" × ")} ${plainUnit()}`,
        )}
      >
        <Warnings texts={report.warnings.concat(aboutArt)} />
        <Places app={app} isGrid={report.format === "text" || report.format === "csv"} />
      </Section>
      <Roles bench={bench} decisions={report.decisions} />
    </>
  );
}
