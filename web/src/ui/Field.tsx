import type { ComponentChildren } from "preact";
import { useId } from "preact/hooks";

interface Props {
  label: string;
  help?: string | undefined;
  /** Draws the control, which must take these attributes. */
  children(attributes: { id: string; "aria-describedby": string }): ComponentChildren;
}

export function Field({ label, help, children }: Props) {
  const [id, helpId] = [useId(), useId()];
  return (
    <div class="field">
      <label for={id}>{label}</label>
      {children({ id, "aria-describedby": helpId })}
      <p id={helpId} class="aside">
        {help}
      </p>
    </div>
  );
}

interface CheckProps {
  checked: boolean;
  onChange(checked: boolean): void;
  children: ComponentChildren;
}

export function Check({ checked, onChange, children }: CheckProps) {
  return (
    <label class="check">
      <input
        type="checkbox"
        checked={checked}
        onChange={(event) => onChange(event.currentTarget.checked)}
      />
      {children}
    </label>
  );
}

interface TextProps extends Omit<Props, "children"> {
  value: string;
  placeholder?: string;
  /** Asks a phone for its number keys. */
  numeric?: boolean;
  /** The most characters that would be kept. */
  longest?: number;
  onInput(value: string): void;
}

export function TextField(props: TextProps) {
  const { label, help, value, placeholder, numeric, longest, onInput } = props;
  return (
    <Field label={label} help={help}>
      {(attributes) => (
        <input
          {...attributes}
          value={value}
          placeholder={placeholder}
          maxLength={longest}
          inputMode={numeric ? "numeric" : "text"}
          onInput={(event) => onInput(event.currentTarget.value)}
        />
      )}
    </Field>
  );
}
