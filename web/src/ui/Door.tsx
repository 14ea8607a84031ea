import { Icon, type IconName } from "./Icon.tsx";

interface Props {
  to: string;
  icon: IconName;
  title: string;
  children?: string | undefined;
}

/** A link to another screen, with a line about what is there. */
export function Door({ to, icon, title, children }: Props) {
  return (
    <a class="door card" href={to}>
      <Icon name={icon} />
      <span>
        <strong>{title}</strong> <span class="aside">{children}</span>
      </span>
      <Icon name="next" />
    </a>
  );
}
