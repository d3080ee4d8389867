import type { Player } from "../play/player";
import { t } from "../text";
import { lengthNumber } from "../text/units";
import { Button } from "../ui/Button";

/** Says that the goal was reached, that play is paused or that a route is playing. */
export function Banner({ player }: { player: Player }) {
  const { stage } = t.value;
  return (
    <div class="over middle" role="status">
      {player.outcome.value === "goal" && <Finish player={player} />}
      {player.isPaused.value && !player.outcome.value && !player.route.value && (
        <Paused player={player} />
      )}
      {player.route.value && (
        <div class="watching glass">
          {stage.watching}
          <Button onClick={() => (player.route.value = undefined)}>{stage.takeOver}</Button>
        </div>
      )}
    </div>
  );
}

function Paused({ player }: { player: Player }) {
  const { stage } = t.value;
  const feet = player.setup.level.value.convert(player.moment.value?.feet ?? [0, 0]);
  const [x, y] = feet.map(lengthNumber);
  const where = `${stage.tick(player.run?.character.tick ?? 0)} · ${x}, ${y}`;
  return (
    <p class="paused glass">
      <b>{stage.paused}</b>
      {!player.setup.isGame && <span class="tick hint">{where}</span>}
    </p>
  );
}

function Finish({ player }: { player: Player }) {
  const { stage, units } = t.value;
  const { level } = player.setup;
  const seconds = player.moment.value?.seconds ?? 0;
  const { length } = level.value.pickups;
  return (
    <div class="finish glass">
      <strong>{stage.goal}</strong>
      <p>
        {seconds.toFixed(2)} {units.seconds}
        {length > 0 && ` · ${stage.collected(player.moment.value?.collected.size ?? 0, length)}`}
      </p>
      <Button primary icon="restart" onClick={() => player.restart()}>
        {stage.again}
        <kbd aria-hidden="true">Space</kbd>
      </Button>
    </div>
  );
}
