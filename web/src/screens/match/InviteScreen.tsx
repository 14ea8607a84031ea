import { useRef } from "preact/hooks";
import { hasReferee } from "../../platform/referee.ts";
import { setSetting, setting } from "../../platform/settings.ts";
import { chosenPreset, chosenRules } from "../../state/choices.ts";
import { createMatch } from "../../state/match/invitations.ts";
import { forward, unlessLeft } from "../../state/route.ts";
import { Form } from "../../ui/Form.tsx";
import { RulesPicker } from "../../ui/RulesPicker.tsx";
import { Failed } from "../../ui/Status.tsx";
import { say } from "../../words/say.ts";
import { NameField } from "../setup/Setup.tsx";

/** Starts a match or a duel. */
export function InviteScreen({ isDuel }: { isDuel: boolean }) {
  const rules = isDuel ? chosenPreset() : chosenRules();
  const creating = useRef<Promise<unknown>>(undefined);
  if (!hasReferee) return <Failed cause={say("page-match-no-server")} />;

  async function create() {
    const skip = unlessLeft(forward);
    skip("match", (await createMatch(rules, setting("name") ?? "", isDuel)).name);
  }

  /** A second tap during a slow reply must not start a second match. */
  function createOnce() {
    creating.current ??= create().finally(() => {
      creating.current = undefined;
    });
    return creating.current;
  }

  return (
    <Form class="setup narrow stack" onSubmit={createOnce}>
      <h1>{say(isDuel ? "page-duel" : "page-match")}</h1>
      <p class="aside">{say(isDuel ? "page-duel-help" : "page-match-help")}</p>
      <NameField label={say("page-your-name")} of="name" />
      <RulesPicker
        text={rules}
        isPresetOnly={isDuel}
        onChange={(text) => setSetting("rules", text)}
      />
      <div class="buttons">
        <button type="submit" class="button primary large">
          {say("page-match-create")}
        </button>
      </div>
    </Form>
  );
}
