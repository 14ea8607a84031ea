import { setting } from "../../platform/settings.ts";
import { NameField, Setup } from "./Setup.tsx";

export function ChallengeScreen() {
  const opponent = () => ({ link: { from: setting("name") ?? "" } });
  return (
    <Setup title="Sink my fleet" action="Place my fleet" opponent={opponent}>
      <p class="aside">Hide a fleet and send one link. How many shots will your friend need?</p>
      <NameField label="Your name" of="name" />
    </Setup>
  );
}
