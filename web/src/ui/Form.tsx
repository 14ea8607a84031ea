import type { ComponentChildren } from "preact";
import { attempt } from "../state/notices.ts";

interface Props {
  class: string;
  /** Whatever this throws is shown to the player. */
  onSubmit(): unknown;
  children: ComponentChildren;
}

export function Form({ onSubmit, ...rest }: Props) {
  return (
    <form
      {...rest}
      onSubmit={(event) => {
        event.preventDefault();
        attempt(onSubmit);
      }}
    />
  );
}
