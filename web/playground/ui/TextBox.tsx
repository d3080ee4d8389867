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
      onChange={(event) => onCommit(event.currentTarget.value) && setDraft(undefined)}
      onKeyDown={(event) => {
        if (event.key !== "Escape" || event.isComposing) return;
        event.currentTarget.value = value;
        setDraft(undefined);
        onAbandon?.();
      }}
    />
  );
}
