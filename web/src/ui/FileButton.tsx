import { attempt } from "../state/notices.ts";
import { Icon } from "./Icon.tsx";

interface Props {
  /** Whatever this throws is shown to the player. */
  onChoose(file: File): unknown;
  children: string;
}

export function FileButton({ onChoose, children }: Props) {
  return (
    <label class="button file-button">
      <Icon name="open" />
      {children}
      <input
        class="unseen"
        type="file"
        onChange={({ currentTarget: input }) => {
          const file = input.files?.[0];
          // Otherwise the same file, once mended, could not be chosen again.
          input.value = "";
          if (file) attempt(() => onChoose(file));
        }}
      />
    </label>
  );
}
