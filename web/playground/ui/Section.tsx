import type { ComponentChildren } from "preact";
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

/** A section that opens and closes. */
export function Fold({ title, hint, isOpen, children }: Props & { isOpen?: boolean }) {
  return (
    <details class="fold" open={isOpen}>
      <summary>
        <h2>{title}</h2>
        <span class="hint">{hint}</span>
        <Icon name="down" />
      </summary>
      <div class="section">{children}</div>
    </details>
  );
}
