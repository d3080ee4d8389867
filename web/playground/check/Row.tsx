import type { Point } from "hangtime";
import type { ComponentChildren } from "preact";
import type { Player } from "../play/player";
import { focusStage } from "../stage/Stage";
import { t } from "../text";
import { isInUnits, lengthNumber } from "../text/units";
import { IconButton } from "../ui/Button";
import { Prose } from "../ui/Message";

interface Props {
  player: Player;
  /** As a report has it. */
  at: Point;
  name?: string;
  /** A route that leads there. */
  inputs?: string;
  reason?: string;
  /** What can be done about the reason. */
  remedy?: ComponentChildren;
  /** Its badge. */
  children: ComponentChildren;
}

/** One place in a list, to look at or to watch a route to. */
export function Row({ player, at, name, inputs, reason, remedy, children }: Props) {
  const { check } = t.value;
  const place = at
    .map(isInUnits.value ? lengthNumber : (length) => String(Math.round(length)))
    .join(", ");
  return (
    <div class="finding">
      {children}
      <span class="place">
        {name} <span class="hint">{place}</span>
      </span>
      {inputs !== undefined && (
        <IconButton
          icon="play"
          label={`${check.watch}: ${place}`}
          onClick={() => watch(player, inputs)}
        />
      )}
      <IconButton
        icon="eye"
        label={`${check.show}: ${place}`}
        onClick={() => (player.lookingAt.value = player.setup.level.value.convert(at))}
      />
      {reason && (
        <p class="hint">
          <Prose text={reason} />
        </p>
      )}
      {remedy}
    </div>
  );
}

/** Plays a route, with the keyboard ready to take over. */
export function watch(player: Player, inputs: string): void {
  player.watch(inputs);
  focusStage();
}
