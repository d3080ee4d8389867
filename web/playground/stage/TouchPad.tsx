import { useState } from "preact/hooks";
import type { Control } from "../input/keys";
import type { Player } from "../play/player";
import { Icon } from "../ui/Icon";

type Thumbed = Exclude<Control, "rewind">;

/** Buttons for thumbs, which the style sheet shows only on touch screens. */
export function TouchPad({ player }: { player: Player }) {
  const canDash = player.canDash.value;
  return (
    <div class="touch-pad" aria-hidden="true">
      <Cluster name="steer" player={player} controls={["left", "up", "down", "right"]} />
      <Cluster name="act" player={player} controls={canDash ? ["dash", "jump"] : ["jump"]} />
    </div>
  );
}

/** A thumb may slide from one button of a cluster to another without lifting. */
function Cluster({
  name,
  player,
  controls,
}: {
  name: string;
  player: Player;
  controls: Thumbed[];
}) {
  const [, redraw] = useState({});
  const hold = (event: PointerEvent, held: Thumbed[]) => {
    player.controls.hold(`pointer ${event.pointerId}`, held);
    redraw({});
  };
  const press = (event: PointerEvent) => {
    const under = document
      .elementFromPoint(event.clientX, event.clientY)
      ?.closest("[data-control]");
    const control = controls.find((each) => each === under?.getAttribute("data-control"));
    if (control && event.buttons > 0) hold(event, [control]);
  };
  const release = (event: PointerEvent) => hold(event, []);
  return (
    <div
      class={name}
      onPointerDown={(event) => {
        event.currentTarget.setPointerCapture(event.pointerId);
        press(event);
      }}
      onPointerMove={press}
      onPointerUp={release}
      onPointerCancel={release}
      onContextMenu={(event) => event.preventDefault()}
    >
      {controls.map((control) => (
        <div
          key={control}
          data-control={control}
          class={player.controls.holds(control) ? "held" : undefined}
        >
          <Icon name={control} />
        </div>
      ))}
    </div>
  );
}
