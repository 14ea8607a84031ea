import type { ComponentChildren } from "preact";
import { Icon, type IconName } from "./Icon.tsx";

interface Props {
  to: string;
  icon: IconName;
  title: string;
  /** What stands at its end, in place of the arrow. */
  badge?: ComponentChildren;
  children?: string | undefined;
}

/** A link to another screen, with a line about what is there. */
export function Door({ to, icon, title, badge, children }: Props) {
  return (
    <a class="door card" href={to}>
      <Icon name={icon} />
      <span>
        <strong>{title}</strong> <span class="aside">{children}</span>
      </span>
      {badge || <Icon name="next" />}
    </a>
  );
}
