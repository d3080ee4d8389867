import type { JSX } from "preact";
import { Icon, type IconName } from "./Icon";

type Native = Omit<JSX.IntrinsicElements["button"], "icon" | "label">;

export function Button({
  icon,
  primary,
  children,
  ...rest
}: Native & { icon?: IconName; primary?: boolean }) {
  return (
    <button type="button" class={primary ? "button primary" : "button"} {...rest}>
      {icon && <Icon name={icon} />}
      {children}
    </button>
  );
}

/** A button that shows only an icon, or a sign. Its label and its shortcut are in its tooltip. */
export function IconButton(props: Native & { icon?: IconName; label: string; shortcut?: string }) {
  const { icon, label, shortcut, children, ...rest } = props;
  const title = shortcut ? `${label} (${shortcut})` : label;
  return (
    <button type="button" class="button quiet" aria-label={label} title={title} {...rest}>
      {icon && <Icon name={icon} />}
      {children}
    </button>
  );
}
