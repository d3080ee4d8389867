import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Icon } from "./Icon";

interface Props {
  title?: string;
  hint?: string;
  children: ComponentChildren;
}

export function Section({ title, hint, children }: Props) {
  return (
    <section class="section">
      {title && (
        <header>
          <h2>{title}</h2>
          {hint && <p class="hint">{hint}</p>}
        </header>
      )}
      {children}
    </section>
  );
}

/** Whether each fold was left open, by name, so that it still is after a visit to another tab. */
const leftOpen = new Map<string, boolean>();

/** A section that opens and closes. */
export function Fold(props: Props & { name: string; isOpenAtFirst?: boolean }) {
  const { name, title, hint, isOpenAtFirst, children } = props;
  const [open] = useState(leftOpen.get(name) ?? isOpenAtFirst);
  return (
    <details
      class="fold"
      open={open}
      onToggle={(event) => leftOpen.set(name, event.currentTarget.open)}
    >
      <summary>
        <h2>{title}</h2>
        <span class="hint">{hint}</span>
        <Icon name="down" />
      </summary>
      <div class="section">{children}</div>
    </details>
  );
}
