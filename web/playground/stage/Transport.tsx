import { useState } from "preact/hooks";
import type { Player } from "../play/player";
import { layers } from "../state/preferences";
import { t } from "../text";
import { Button, IconButton } from "../ui/Button";
import { Icon } from "../ui/Icon";

/** The bar under the stage: time on the left, and what is drawn on the right. */
export function Transport({ player, hasArt }: { player: Player; hasArt: boolean }) {
  const words = t.value.transport;
  const { isPaused, isOverview, speed, controls } = player;
  const stopRewinding = () => controls.hold("button", []);
  return (
    <div class="transport">
      <IconButton
        icon="restart"
        label={words.restart}
        shortcut="R"
        onClick={() => player.restart()}
      />
      <IconButton
        icon="rewind"
        label={words.rewind}
        shortcut="Q"
        onPointerDown={() => controls.hold("button", ["rewind"])}
        onPointerUp={stopRewinding}
        onPointerLeave={stopRewinding}
        onContextMenu={(event) => event.preventDefault()}
        onClick={(event) => event.detail === 0 && player.step("back")}
      />
      <IconButton
        icon={isPaused.value ? "play" : "pause"}
        label={isPaused.value ? words.resume : words.pause}
        shortcut="P"
        onClick={() => player.togglePause()}
      />
      <IconButton
        icon="step"
        label={words.step}
        shortcut="."
        onClick={() => player.step("forward")}
      />
      <IconButton
        label={words.slow}
        shortcut="T"
        aria-pressed={speed.value < 1}
        onClick={() => player.cycleSpeed()}
      >
        {speed.value}×
      </IconButton>
      <IconButton
        icon="overview"
        label={words.overview}
        shortcut="M"
        aria-pressed={isOverview.value}
        onClick={() => (isOverview.value = !isOverview.value)}
      />
      <Layers hasArt={hasArt} />
    </div>
  );
}

/** Where there is no room for their names, they fold into a menu. */
function Layers({ hasArt }: { hasArt: boolean }) {
  const words = t.value.transport;
  const [isOpen, setIsOpen] = useState(false);
  const names = [
    "arc",
    "trail",
    "ghost",
    "marks",
    ...(hasArt ? (["collision"] as const) : []),
  ] as const;
  return (
    <div class="layer-menu">
      <Button aria-expanded={isOpen} onClick={() => setIsOpen(!isOpen)}>
        {words.layers}
      </Button>
      <fieldset class="layers" aria-label={words.layers}>
        {names.map((name) => (
          <button
            key={name}
            type="button"
            class={name}
            aria-label={words.layerNames[name]}
            title={words.layerHints[name]}
            aria-pressed={layers[name].value === "on"}
            onClick={() => (layers[name].value = layers[name].value === "on" ? "off" : "on")}
          >
            <Icon name={name} />
            <span>{words.layerNames[name]}</span>
          </button>
        ))}
      </fieldset>
    </div>
  );
}
