import { setting } from "../../platform/settings.ts";
import { say } from "../../words/say.ts";
import { NameField, Setup } from "./Setup.tsx";

export function ChallengeScreen() {
  const opponent = () => ({ link: { from: setting("name") ?? "" } });
  return (
    <Setup title={say("page-challenge")} action={say("page-challenge-start")} opponent={opponent}>
      <p class="aside">{say("page-challenge-help")}</p>
      <NameField label={say("page-your-name")} of="name" />
    </Setup>
  );
}
