import type { ComponentChildren } from "preact";
import { attempt } from "../state/notices.ts";
import { Icon, type IconName } from "./Icon.tsx";

interface Props {
  /** Whatever this throws is shown to the player. */
  onPress(): unknown;
  icon?: IconName;
  look?: "primary" | "primary large" | "large" | "quiet";
  /** The name of a button that shows only an icon. */
  label?: string;
  pressed?: boolean;
  /** Unlike `disabled`, this lets the button keep the keyboard's focus. */
  unavailable?: boolean;
  children?: ComponentChildren;
}

export function Button({ onPress, icon, look, label, pressed, unavailable, children }: Props) {
  return (
    <button
      type="button"
      class={`button ${look ?? ""}`}
      title={label}
      aria-label={label}
      aria-pressed={pressed}
      aria-disabled={unavailable}
      onClick={() => unavailable || attempt(onPress)}
    >
      {icon && <Icon name={icon} />}
      {children}
    </button>
  );
}
