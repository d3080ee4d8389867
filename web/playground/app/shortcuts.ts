import { isForGame, isTyping } from "../input/keys";
import type { Player } from "../play/player";
import { focusStage } from "../stage/Stage";
import type { App } from "./app";

const STAGE_OR_NOTHING = "body, canvas:not(.painting)";

/** The keys that act once for each press. Those that are held are in `input/keys.ts`. */
export function listenForPlayKeys(player: Player): void {
  const always = { KeyR: () => player.restart(), KeyP: () => player.togglePause() };
  const whileTuning = {
    Period: () => player.step("forward"),
    Comma: () => player.step("back"),
    KeyT: () => player.cycleSpeed(),
    KeyM: () => (player.isOverview.value = !player.isOverview.value),
  };
  const actions: Partial<Record<string, () => unknown>> = player.setup.isGame
    ? always
    : { ...always, ...whileTuning };
  addEventListener("keydown", (event) => {
    const mayRepeat = event.code === "Period" || event.code === "Comma";
    if (isForGame(event) && (mayRepeat || !event.repeat)) actions[event.code]?.();
  });
  addEventListener(
    "keydown",
    (event) => {
      const isConfirming = event.code === "Space" || event.key === "Enter";
      const isOnStage = event.target instanceof Element && event.target.matches(STAGE_OR_NOTHING);
      // The press is used up, or the new run would begin with a jump.
      if (isConfirming && isOnStage && !event.repeat && player.playAgain()) event.preventDefault();
    },
    { capture: true },
  );
  returnKeysAfterPointing();
}

/** After a control has been used by pointer, the arrows and the space bar should play, not work it again. */
function returnKeysAfterPointing(): void {
  let isPointing = false;
  addEventListener("pointerdown", () => (isPointing = true), { capture: true });
  addEventListener("keydown", () => (isPointing = false), { capture: true });
  addEventListener("change", ({ target }) => {
    if (isPointing && target instanceof HTMLSelectElement) target.blur();
  });
  addEventListener(
    "click",
    ({ target, detail }) => {
      const isWorkedByKeys =
        target instanceof Element &&
        target.closest("button, summary, [type=range], [type=checkbox]");
      if (detail === 0 || !isWorkedByKeys) return;
      // The stage may be absent until this click has had its effect.
      if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
      focusStage();
    },
    { capture: true },
  );
}

export function listenForEditKeys({ bench, painter }: App): void {
  addEventListener("keydown", (event) => {
    if (event.key === "Escape" && !event.isComposing) {
      if (event.target instanceof HTMLCanvasElement) painter.stop();
      focusStage();
    }
    const key = event.key.toLowerCase();
    if (
      !(event.ctrlKey || event.metaKey) ||
      isTyping(event.target) ||
      (key !== "z" && key !== "y")
    ) {
      return;
    }
    event.preventDefault();
    if (key === "y" || event.shiftKey) bench.history.redo();
    else bench.history.undo();
  });
}
