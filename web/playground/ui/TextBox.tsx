import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";

type Props = Omit<JSX.IntrinsicElements["input"], "value" | "type" | "role" | "list"> & {
  value: string;
  /** What the value is a part of. Text that was not taken is dropped when either changes. */
  subject?: unknown;
  /** Returns whether the text was taken. A refused text stays in the box, to be corrected. */
  onCommit: (text: string) => boolean;
  onAbandon?: () => void;
};

/**
 * A line of text that takes effect on Enter or on leaving it. Escape abandons it. Both keys leave
 * the box, so that the next key plays or undoes.
 */
export function TextBox({ value, subject, onCommit, onAbandon, ...rest }: Props) {
  // Leaving the box follows Enter before any render, and must not commit the text again.
  const draft = useRef<string | undefined>(undefined);
  const [, redraw] = useState({});
  function setDraft(text: string | undefined) {
    if (text === draft.current) return;
    draft.current = text;
    redraw({});
  }
  useLayoutEffect(() => setDraft(undefined), [value, subject]);

  function commit(): boolean {
    const isTaken = draft.current === undefined || onCommit(draft.current);
    if (isTaken) setDraft(undefined);
    return isTaken;
  }

  return (
    <input
      type="text"
      autocomplete="off"
      autocapitalize="off"
      spellcheck={false}
      enterkeyhint="done"
      {...rest}
      value={draft.current ?? value}
      onFocus={(event) => event.currentTarget.select()}
      onInput={(event) => setDraft(event.currentTarget.value)}
      onBlur={commit}
      onKeyDown={({ key, isComposing, currentTarget: box }) => {
        if (isComposing) return;
        if (key === "Escape") {
          setDraft(undefined);
          onAbandon?.();
        }
        if ((key === "Escape" || key === "Enter") && commit()) box.blur();
      }}
    />
  );
}
