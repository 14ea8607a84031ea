import { useState } from "preact/hooks";
import type { Opponent } from "../../engine/protocol.ts";
import { setting } from "../../platform/settings.ts";
import { TextField } from "../../ui/Field.tsx";
import { NameField, Setup, wholeNumber } from "./Setup.tsx";

/** There is no seed to choose, since it would let one friend repeat the other's Shuffle. */
export function FriendsScreen() {
  const [headStart, setHeadStart] = useState("");
  const opponent = (): Opponent => ({
    friend: {
      names: [setting("first-player") ?? "", setting("second-player") ?? ""],
      head_start: wholeNumber("Head start", headStart) ?? 0,
    },
  });
  return (
    <Setup title="Two players" action="Place the fleets" opponent={opponent}>
      <p class="aside">Take turns at this screen. It hides your ships when you pass it over.</p>
      <NameField label="First player" of="first-player" />
      <NameField label="Second player" of="second-player" />
      <TextField
        label="Head start"
        help="Free shots for the first player, to even out the game."
        placeholder="0"
        numeric
        value={headStart}
        onInput={setHeadStart}
      />
    </Setup>
  );
}
