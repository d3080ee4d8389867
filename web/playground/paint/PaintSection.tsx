import type { App } from "../app/app";
import { download } from "../files/download";
import { focusStage } from "../stage/Stage";
import { isPainting } from "../state/level-file";
import { t } from "../text";
import { Button } from "../ui/Button";
import { Problem } from "../ui/Message";
import { Section } from "../ui/Section";
import { TextBox } from "../ui/TextBox";
import { type Brush, BRUSHES, sizeOf } from "./grid";

/** A picture of each brush, on a grid of 20, and its colour. */
const SWATCHES: Record<Brush, [path: string, colour: string]> = {
  solid: ["M2 2h16v16H2z", "#5b678f"],
  one_way: ["M1 3h18v5H1z", "#c98f56"],
  slope_up: ["M2 18 18 2v16z", "#5b678f"],
  slope_down: ["M2 2l16 16H2z", "#5b678f"],
  ladder: ["M4 1h2v3h8V1h2v18h-2v-3H6v3H4zM6 6v3h8V6zM6 11v3h8v-3z", "#c98f56"],
  hazard: ["M1 18 5.5 4 10 18 14.5 4 19 18z", "#e2506c"],
  pickup: ["M10 4a6 6 0 1 0 0 12 6 6 0 0 0 0-12", "#f0b21c"],
  forbidden: ["M10 3a7 7 0 1 0 0 14 7 7 0 0 0 0-14M6 9h8v2H6z", "#8f79e0"],
  start: ["M4 8q0-5 5-5h2q5 0 5 5v10H4zM8 7h2v3H8zM12 7h2v3h-2z", "#f2613f"],
  goal: ["M4 1h2l12 5-12 5v8H4z", "#f2613f"],
  empty: ["M2 12l9-9 7 7-7 7H7zM4.5 12l3.3 3.3h2.5l1.2-1.2-4.5-4.5z", "currentColor"],
};

export function PaintSection({ app: { painter, bench } }: { app: App }) {
  const words = t.value.paint;
  const { source, level } = bench.file.value;
  const painted = isPainting(source.path) ? source.files[source.path] : undefined;
  const hasBrush = painter.brush.value !== undefined;
  const [columns, rows] = sizeOf(level);
  const cutOff = painter.cutOff.value;
  const count = (text: string) => Number(text.normalize("NFKC"));

  function pick(brush: Brush) {
    painter.brush.value = brush;
    focusStage();
  }

  return (
    <Section title={words.title} hint={hasBrush ? words.howTo : undefined}>
      <div class="buttons">
        <Button
          icon="brush"
          aria-pressed={hasBrush}
          onClick={() => (hasBrush ? painter.stop() : pick("solid"))}
        >
          {words.paint}
        </Button>
        <Button onClick={() => painter.startBlank()}>{words.blank}</Button>
        {painted && (
          <Button icon="download" onClick={() => download(source.path, painted)}>
            {source.path}
          </Button>
        )}
      </div>
      {hasBrush && (
        <>
          <fieldset class="brushes" aria-label={words.brush}>
            {(Object.keys(BRUSHES) as Brush[]).map((brush) => (
              <button
                key={brush}
                type="button"
                class="button"
                aria-pressed={brush === painter.brush.value}
                onClick={() => pick(brush)}
              >
                <svg class="swatch" viewBox="0 0 20 20" aria-hidden="true">
                  <path d={SWATCHES[brush][0]} fill={SWATCHES[brush][1]} fill-rule="evenodd" />
                </svg>
                {{ ...t.value.roles, ...words.brushes }[brush]}
              </button>
            ))}
          </fieldset>
          <div class="row size">
            <span class="label">{words.size}</span>
            <TextBox
              aria-label={words.columns}
              value={String(columns)}
              onCommit={(text) => painter.resize([count(text), rows])}
            />
            ×
            <TextBox
              aria-label={words.rows}
              value={String(rows)}
              onCommit={(text) => painter.resize([columns, count(text)])}
            />
          </div>
          {cutOff > 0 && (
            <p class="message" role="status">
              {words.cutOff(cutOff)}
            </p>
          )}
          {!painted && <p class="message">{words.copyWarning}</p>}
        </>
      )}
      <Problem text={painter.problem.value} />
    </Section>
  );
}
