import type { Player } from "../play/player";
import { t } from "../text";

/** The keys that matter most. A tuning without a dash does not mention it. */
export function KeyHints({ player }: { player: Player }) {
  const { hints } = t.value;
  const canDash = "dash.speed" in player.setup.profile.value.values;
  return (
    <p class="key-hints">
      <span class="way-back">
        <Hint keys={["Esc"]} text={hints.play} />
      </span>
      <Hint keys={["←", "→"]} text={hints.run} />
      <Hint keys={["Space"]} text={hints.jump} />
      {canDash && <Hint keys={["X"]} text={hints.dash} />}
      {player.setup.isGame ? (
        <Hint keys={["R"]} text={hints.restart} />
      ) : (
        <Hint keys={["Q"]} text={hints.rewind} />
      )}
    </p>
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
