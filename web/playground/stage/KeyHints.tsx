import { useComputed } from "@preact/signals";
import type { Character, Profile } from "hangtime";
import type { Player } from "../play/player";
import { t } from "../text";

/** The keys that matter now. Each of the others appears when it becomes of use. */
export function KeyHints({ player }: { player: Player }) {
  const { hints } = t.value;
  const { isGame } = player.setup;
  const hasBegun = useComputed(() => (player.moment.value?.seconds ?? 0) > 0).value;
  const canClimb = useComputed(
    () =>
      player.moment.value && player.run && isByLadder(player.run.character, player.tuning.value),
  ).value;
  return (
    <p class="key-hints">
      <span class="way-back">
        <Hint keys={["Esc"]} text={hints.play} />
      </span>
      <Hint keys={["←", "→"]} text={hints.run} />
      <Hint keys={["Space"]} text={hints.jump} />
      {canClimb && <Hint keys={["↑"]} text={hints.climb} />}
      {player.canDash.value && <Hint keys={["X"]} text={hints.dash} />}
      {!isGame && <Hint keys={["Q"]} text={hints.rewind} />}
      {(isGame || hasBegun) && <Hint keys={["R"]} text={hints.restart} />}
    </p>
  );
}

/** Whether a ladder is within a few steps, and the tuning can climb it. */
function isByLadder({ level, x, y, size }: Character, profile: Profile): boolean {
  const reach = 2 * level.tileSize[0];
  const around = { left: x - reach, right: x + reach, top: y - size[1], bottom: y };
  return (
    "climb.speed" in profile.values &&
    level.blocks(around).some(({ material }) => material === "ladder")
  );
}

export function Hint({ keys, text }: { keys: string[]; text: string }) {
  return (
    <span>
      {keys.map((key) => (
        <kbd key={key}>{key}</kbd>
      ))}
      {text}
    </span>
  );
}
