import { type PadState, readGamepads } from "./gamepad";
import { type Control, controlFor, isForGame } from "./keys";

export interface ControlListener {
  /** Called between frames, so that a tap shorter than a frame is not lost. */
  onChange(): void;
  onRestart(): void;
  onPause(): void;
}

/** What is held now, on the keyboard, the screen and any gamepad. */
export class Controls {
  /** Keyed by what holds it, so that letting go of one of two jump keys leaves jump held. */
  readonly #holders = new Map<string, readonly Control[]>();
  readonly #listener: ControlListener;
  #pad: PadState = { held: [], restart: false, pause: false };

  constructor(listener: ControlListener) {
    this.#listener = listener;
    addEventListener("keydown", (event) => this.#press(event));
    addEventListener("keyup", (event) => this.hold(event.code, []));
    // A key that is let go in another window never reports it.
    addEventListener("blur", () => this.#holders.clear());
  }

  holds(control: Control): boolean {
    return (
      this.#pad.held.includes(control) ||
      [...this.#holders.values()].some((held) => held.includes(control))
    );
  }

  /** Sets what one key or finger holds. */
  hold(holder: string, controls: readonly Control[]): void {
    if (controls.length > 0) this.#holders.set(holder, controls);
    else if (!this.#holders.delete(holder)) return;
    this.#listener.onChange();
  }

  /** Gamepads send no events, so call this once a frame. */
  poll(): void {
    const before = this.#pad;
    this.#pad = readGamepads();
    if (this.#pad.held.join() !== before.held.join()) this.#listener.onChange();
    if (this.#pad.restart && !before.restart) this.#listener.onRestart();
    if (this.#pad.pause && !before.pause) this.#listener.onPause();
  }

  #press(event: KeyboardEvent): void {
    const control = controlFor(event.code);
    if (!control || !isForGame(event)) return;
    event.preventDefault();
    if (!event.repeat) this.hold(event.code, [control]);
  }
}
