import type { ComponentChildren, JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { Player } from "../play/player";
import { t } from "../text";
import { Problem } from "../ui/Message";
import type { Scene } from "./scene";
import { TouchPad } from "./TouchPad";

const STAGE_ID = "stage";
/** After a longer wait, as in a hidden tab, the picture goes on from where it was. */
const LONGEST_FRAME_SECONDS = 0.25;

interface Props {
  player: Player;
  scene: Scene;
  handlers?: JSX.IntrinsicElements["canvas"];
  /** What floats over the picture. */
  children: ComponentChildren;
}

/** Gives the keyboard to the game. */
export function focusStage(): void {
  document.getElementById(STAGE_ID)?.focus({ preventScroll: true });
}

/** The canvas, and the loop that plays and draws for as long as it is shown. */
export function Stage({ player, scene, handlers, children }: Props) {
  const canvas = useRef<HTMLCanvasElement>(null);
  useEffect(() => {
    let last: number | undefined;
    let request = requestAnimationFrame(function frame(now) {
      request = requestAnimationFrame(frame);
      const seconds = Math.min((now - (last ?? now)) / 1000, LONGEST_FRAME_SECONDS);
      last = now;
      player.frame(seconds);
      if (canvas.current) scene.draw(canvas.current, seconds);
    });
    return () => cancelAnimationFrame(request);
  }, [player, scene]);

  return (
    <div class="stage">
      <canvas
        {...handlers}
        ref={canvas}
        id={STAGE_ID}
        role="application"
        aria-label={t.value.stage.label}
        tabIndex={0}
      />
      {children}
      <div class="over middle">
        <Problem text={player.problem.value} />
      </div>
      <TouchPad player={player} />
    </div>
  );
}
