import type { JSX } from "preact";
import { useRef } from "preact/hooks";

type Props = Omit<JSX.IntrinsicElements["input"], "value" | "type" | "role" | "list"> & {
  value: number;
  onSlide: (value: number) => void;
};

/** How far a finger moves, in CSS pixels, before it is known to slide or to scroll. */
const SLOP = 8;

/** A slider that a finger can scroll across. A browser moves its thumb at the first touch. */
export function Range({ value, onSlide, ...rest }: Props) {
  /** Where a finger came down, until it turns out to slide. */
  const touch = useRef<{ x: number; y: number; isScrolling?: boolean } | undefined>(undefined);
  const forget = () => (touch.current = undefined);
  return (
    <input
      type="range"
      {...rest}
      value={value}
      onPointerDown={({ pointerType, clientX: x, clientY: y }) => {
        touch.current = pointerType === "mouse" ? undefined : { x, y };
      }}
      onPointerMove={({ clientX, clientY }) => {
        const from = touch.current;
        if (!from || from.isScrolling) return;
        const [across, down] = [Math.abs(clientX - from.x), Math.abs(clientY - from.y)];
        if (Math.max(across, down) < SLOP) return;
        if (across > down) forget();
        else from.isScrolling = true;
      }}
      onTouchEnd={forget}
      onKeyDown={forget}
      onInput={({ currentTarget: slider }) => {
        if (touch.current) slider.value = String(value);
        else onSlide(slider.valueAsNumber);
      }}
    />
  );
}
