import { useState } from "preact/hooks";
import type { Opponent } from "../../engine/protocol.ts";
import { setting } from "../../platform/settings.ts";
import { TextField } from "../../ui/Field.tsx";
import { say } from "../../words/say.ts";
import { NameField, Setup, wholeNumber } from "./Setup.tsx";

/** There is no seed to choose, since it would let one friend repeat the other's Shuffle. */
export function SharedScreenSetup() {
  const [headStart, setHeadStart] = useState("");
  const opponent = (): Opponent => ({
    friend: {
      names: [setting("first-player") ?? "", setting("second-player") ?? ""],
      head_start: wholeNumber(say("page-head-start"), headStart) ?? 0,
    },
  });
  return (
    <Setup title={say("page-one-screen")} action={say("page-friends-start")} opponent={opponent}>
      <p class="aside">{say("page-friends-help")}</p>
      <NameField label={say("page-first-player")} of="first-player" />
      <NameField label={say("page-second-player")} of="second-player" />
      <TextField
        label={say("page-head-start")}
        help={say("page-head-start-help")}
        placeholder="0"
        numeric
        value={headStart}
        onInput={setHeadStart}
      />
    </Setup>
  );
}
