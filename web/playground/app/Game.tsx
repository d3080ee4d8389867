import { useComputed } from "@preact/signals";
import { useMemo } from "preact/hooks";
import type { Player } from "../play/player";
import { Banner } from "../stage/Banner";
import { Belongings } from "../stage/Belongings";
import { KeyHints } from "../stage/KeyHints";
import { Scene } from "../stage/scene";
import { Stage } from "../stage/Stage";
import { t } from "../text";
import { IconButton } from "../ui/Button";

/** An exported game: the stage, and nothing to tune. */
export function Game({ player }: { player: Player }) {
  const scene = useMemo(() => new Scene(player), [player]);
  const { level } = player.setup;
  const { transport, stage, units } = t.value;
  const isPaused = player.isPaused.value;
  const collected = useComputed(() => player.moment.value?.collected.size ?? 0).value;
  const seconds = useComputed(() => (player.moment.value?.seconds ?? 0).toFixed(1));
  const { length } = level.value.pickups;
  return (
    <div class="app game">
      <main class="view">
        <Stage player={player} scene={scene}>
          <div class="over top">
            <div class="corner">
              <div class="score glass">
                <h1>{level.value.name}</h1>
                {length > 0 && <span>{stage.collected(collected, length)}</span>}
                <span>
                  {seconds} {units.seconds}
                </span>
              </div>
              <Belongings player={player} />
            </div>
            <div class="glass">
              <IconButton
                icon={isPaused ? "play" : "pause"}
                label={isPaused ? transport.resume : transport.pause}
                shortcut="P"
                onClick={() => player.togglePause()}
              />
              <IconButton
                icon="restart"
                label={transport.restart}
                shortcut="R"
                onClick={() => player.restart()}
              />
            </div>
          </div>
          <Banner player={player} />
          <KeyHints player={player} />
        </Stage>
      </main>
    </div>
  );
}
