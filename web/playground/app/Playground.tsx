import { useSignalEffect } from "@preact/signals";
import { useMemo } from "preact/hooks";
import { Results } from "../calculators/Results";
import { Summary } from "../check/Summary";
import { areaOf } from "../paint/grid";
import { Banner } from "../stage/Banner";
import { Belongings } from "../stage/Belongings";
import { Gestures } from "../stage/gestures";
import { Hint, KeyHints } from "../stage/KeyHints";
import { Readout } from "../stage/Readout";
import { Scene } from "../stage/scene";
import { Stage } from "../stage/Stage";
import { Transport } from "../stage/Transport";
import { t } from "../text";
import type { App } from "./app";
import { DropZone } from "./DropZone";
import { Notices } from "./Notices";
import { Side } from "./Side";
import { TopBar } from "./TopBar";

export function Playground({ app }: { app: App }) {
  return (
    <div class="app">
      <TopBar app={app} />
      <main class="view">
        <Notices />
        {app.tab.value === "calculate" ? (
          <Results calculators={app.calculators} />
        ) : (
          <PlayView app={app} />
        )}
      </main>
      <Side app={app} />
      <DropZone app={app} />
    </div>
  );
}

function PlayView({ app }: { app: App }) {
  const { player, painter, checker, bench } = app;
  const scene = useMemo(() => new Scene(player, checker), [player, checker]);
  const gestures = useMemo(() => new Gestures(app, scene.camera), [app, scene]);
  useSignalEffect(() => {
    scene.cursor = painter.cursor.value && areaOf(bench.level.value, painter.cursor.value);
  });
  useSignalEffect(() => {
    scene.art = app.artwork.art.value;
  });
  return (
    <>
      <Stage
        player={player}
        scene={scene}
        handlers={{ ...gestures.handlers, class: painter.brush.value && "painting" }}
      >
        <div class="over top">
          <div class="corner">
            <Readout player={player} />
            <Belongings player={player} report={checker.answer.value?.value} />
          </div>
          <Summary app={app} />
        </div>
        <Banner player={player} />
        {painter.brush.value ? <PaintHints /> : <KeyHints player={player} />}
      </Stage>
      <Transport player={player} hasArt={app.artwork.art.value !== undefined} />
    </>
  );
}

function PaintHints() {
  const { hints } = t.value;
  return (
    <p class="key-hints">
      <Hint keys={["←", "↑", "↓", "→"]} text={hints.moveBrush} />
      <Hint keys={["Enter"]} text={hints.paint} />
      <Hint keys={["Delete"]} text={hints.erase} />
      <Hint keys={["Esc"]} text={hints.done} />
    </p>
  );
}
