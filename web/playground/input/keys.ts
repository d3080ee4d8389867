/** Keys that act while they are held, by position, so that WASD is the same shape on any layout. */
const HELD_KEYS = {
  left: ["ArrowLeft", "KeyA"],
  right: ["ArrowRight", "KeyD"],
  up: ["ArrowUp", "KeyW"],
  down: ["ArrowDown", "KeyS"],
  jump: ["Space", "KeyZ", "KeyK"],
  dash: ["KeyX", "KeyJ"],
  rewind: ["KeyQ", "Backspace"],
} as const;

export type Control = keyof typeof HELD_KEYS;
export const CONTROLS = Object.keys(HELD_KEYS) as Control[];

export function controlFor(code: string): Control | undefined {
  return CONTROLS.find((control) => HELD_KEYS[control].some((each) => each === code));
}

export function isTyping(target: EventTarget | null): boolean {
  return (
    target instanceof Element &&
    target.matches("textarea, select, input:not([type=range], [type=checkbox], [type=radio])")
  );
}

/** Whether a key press is the game's. A focused control keeps the keys that work it, but not the letters. */
export function isForGame(event: KeyboardEvent): boolean {
  if (
    event.ctrlKey ||
    event.metaKey ||
    event.altKey ||
    event.defaultPrevented ||
    isTyping(event.target)
  ) {
    return false;
  }
  const { target, code } = event;
  if (!(target instanceof Element) || target.matches("body, canvas")) return true;
  if (code === "Space") return target.matches("[type=range]");
  return !code.startsWith("Arrow");
}
