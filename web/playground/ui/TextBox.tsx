import type { JSX } from "preact";
import { useState } from "preact/hooks";

type Props = Omit<JSX.IntrinsicElements["input"], "value" | "type" | "role" | "list"> & {
  value: string;
  /** Returns whether the text was taken. A refused text stays in the box, to be corrected. */
  onCommit: (text: string) => boolean;
  onAbandon?: () => void;
};

/** A line of text that takes effect on Enter or on leaving it. Escape abandons it. */
export function TextBox({ value, onCommit, onAbandon, ...rest }: Props) {
  const [draft, setDraft] = useState<{ text: string; over: string }>();
  const text = draft?.over === value ? draft.text : value;
  const commit = (typed: string) => {
    if (typed === value) onAbandon?.();
    if (typed === value || onCommit(typed)) setDraft(undefined);
  };
  return (
    <input
      type="text"
      autocomplete="off"
      autocapitalize="off"
      spellcheck={false}
      {...rest}
      value={text}
      onFocus={(event) => event.currentTarget.select()}
      onInput={(event) => setDraft({ text: event.currentTarget.value, over: value })}
      onBlur={(event) => commit(event.currentTarget.value)}
      onKeyDown={({ key, isComposing, currentTarget: box }) => {
        if (isComposing) return;
        if (key === "Escape") box.value = value;
        if (key === "Escape" || key === "Enter") commit(box.value);
      }}
    />
  );
}
