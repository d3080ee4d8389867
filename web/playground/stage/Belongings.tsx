import { useComputed } from "@preact/signals";
import type { CheckReport } from "hangtime";
import type { Player } from "../play/player";
import { t } from "../text";
import type { KeyName } from "../text/keys.en";
import { nameColour } from "./palette";
import { WorldMap } from "./WorldMap";

/** Where the player is in a world, and the keys and unlocks that are held. */
export function Belongings({ player, report }: { player: Player; report?: CheckReport }) {
  const words = t.value.world;
  const level = player.setup.level.value;
  const room = useComputed(() => player.moment.value?.room).value;
  const held = player.heldNames.value;
  const changesOf = (name: string) =>
    Object.keys(player.setup.profile.value.unlocks[name] ?? {})
      .map((key) => t.value.keys[key as KeyName][0])
      .join(", ");
  return (
    <>
      {room && level.rooms.length > 1 && (
        <figure class="minimap glass" aria-label={words.map}>
          <WorldMap player={player} around={room.area} report={report} />
          <figcaption>{room.name}</figcaption>
        </figure>
      )}
      {held.length > 0 && (
        <ul class="belongings" aria-label={words.held}>
          {held.map((name) => (
            <li key={name} class="glass" style={{ "--tint": nameColour(level, name) }}>
              {name} <span class="hint">{changesOf(name)}</span>
            </li>
          ))}
        </ul>
      )}
    </>
  );
}
