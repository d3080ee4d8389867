import { useComputed } from "@preact/signals";
import type { Player } from "../play/player";
import type { Flight } from "../play/run";
import { t } from "../text";
import { lengthText } from "../text/units";

const NO_FLIGHT: Flight = { from: [0, 0], to: [0, 0], peak: [0, 0], ticks: 0, seconds: 0 };

/** The flight that is going on, or else the last one, as it was measured. */
export function Readout({ player }: { player: Player }) {
  const { from, to, peak, ticks, seconds } = useComputed(
    () => player.moment.value?.flight ?? NO_FLIGHT,
  ).value;
  const profile = player.setup.profile.value;
  const { stage, units, common } = t.value;
  const figures = [
    [stage.height, lengthText(from[1] - peak[1], profile)],
    [stage.airtime, `${seconds.toFixed(2)} ${units.seconds}`, common.ticks(ticks)],
    [stage.distance, lengthText(Math.abs(to[0] - from[0]), profile, 0)],
  ];
  return (
    <dl class="readout glass">
      {figures.map(([name, figure, detail]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>{ticks > 0 ? figure : "–"}</dd>
          {ticks > 0 && detail && <dd class="hint">{detail}</dd>}
        </div>
      ))}
    </dl>
  );
}
