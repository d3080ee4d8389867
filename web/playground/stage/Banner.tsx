import type { Player } from "../play/player";
import { t } from "../text";
import { Button } from "../ui/Button";

/** Says that the goal was reached, or that a route is playing. */
export function Banner({ player }: { player: Player }) {
  const { stage } = t.value;
  return (
    <div class="over middle" role="status">
      {player.outcome.value === "goal" && <Finish player={player} />}
      {player.route.value && (
        <div class="watching glass">
          {stage.watching}
          <Button onClick={() => (player.route.value = undefined)}>{stage.takeOver}</Button>
        </div>
      )}
    </div>
  );
}

function Finish({ player }: { player: Player }) {
  const { stage, units } = t.value;
  const { level, profile } = player.setup;
  const seconds = (player.run?.character.tick ?? 0) / profile.value.tickRate;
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
      </Button>
    </div>
  );
}
