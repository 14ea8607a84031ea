import { useState } from "preact/hooks";
import { useReply } from "../engine/ask.ts";
import { menu } from "../engine/menu.ts";
import type { RulesView } from "../engine/protocol.ts";
import { setSetting, setting } from "../platform/settings.ts";
import { attempt } from "../state/notices.ts";
import { say } from "../words/say.ts";
import { Button } from "./Button.tsx";
import { Field } from "./Field.tsx";
import { RulesEditor } from "./RulesEditor.tsx";

/** The last custom rules, which stay on the list beside the presets. */
const CUSTOM = "custom-rules";

interface Props {
  /** A preset's name, or settings. */
  text: string;
  /** Gets only rules that a game can be played by. Whatever it throws is shown to the player. */
  onChange(text: string): unknown;
  /** If the rules may be left unchosen, as the empty text, what to call that. */
  unchosen?: string;
  isPresetOnly?: boolean;
}

function useRules(text: string | undefined) {
  return useReply("rules", text ? { text } : null);
}

export function RulesPicker({ text, onChange, unchosen, isPresetOnly }: Props) {
  const [editing, setEditing] = useState(false);
  // A choice that is refused changes nothing, so only drawing again takes it off the list's face.
  const [, redraw] = useState({});
  const { presets } = menu;
  const [given, remembered] = [useRules(text), useRules(setting(CUSTOM))];
  const custom = isPresetOnly ? [] : [remembered.value, given.value];
  const known = [...presets, ...custom].filter((rules) => rules !== undefined);
  const choices = new Map<string, RulesView>(known.map((rules) => [rules.text, rules]));
  const chosen = choices.get(text) ?? given.value;
  // Rules that are still being read have no stand-in, or the editor would open on the wrong ones.
  const base = chosen ?? (text && !given.error ? undefined : presets[0]);

  function keep(edited: string) {
    if (!presets.some((preset) => preset.text === edited)) setSetting(CUSTOM, edited);
    setEditing(false);
    return onChange(edited);
  }

  return (
    <div class="rules">
      <Field label={say("page-rules")} help={chosen ? say(chosen.summary) : given.error}>
        {(attributes) => (
          <div class="rules-choice">
            <select
              {...attributes}
              value={chosen?.text ?? text}
              onChange={({ currentTarget }) =>
                attempt(() => onChange(currentTarget.value)).then(() => redraw({}))
              }
            >
              {unchosen && <option value="">{unchosen}</option>}
              {[...choices.values()].map(({ text, title }) => (
                <option key={text} value={text}>
                  {say(title)}
                </option>
              ))}
            </select>
            {!isPresetOnly && (
              <Button unavailable={!base} onPress={() => setEditing(true)}>
                {say("page-customise")}
              </Button>
            )}
          </div>
        )}
      </Field>
      {editing && base && (
        <RulesEditor base={base} onUse={keep} onClose={() => setEditing(false)} />
      )}
    </div>
  );
}
