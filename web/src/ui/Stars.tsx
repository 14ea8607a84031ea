import type { Stars as StarsView } from "../engine/protocol.ts";
import { say } from "../words/say.ts";
import { Icon } from "./Icon.tsx";

/** A row of stars, of which those that have been earned are filled. */
export function Stars({ stars: { earned, most, text } }: { stars: StarsView }) {
  return (
    <span class="stars" role="img" aria-label={say(text)}>
      {Array.from({ length: most }, (_, index) => (
        <span key={index} class={index < earned ? "earned" : undefined}>
          <Icon name="star" />
        </span>
      ))}
    </span>
  );
}
