import { useState } from "preact/hooks";
import { menu } from "../../engine/menu.ts";
import { setSetting } from "../../platform/settings.ts";
import { chosenLevel } from "../../state/choices.ts";
import { Check, TextField } from "../../ui/Field.tsx";
import { Tabs } from "../../ui/Tabs.tsx";
import { say } from "../../words/say.ts";
import { Setup } from "./Setup.tsx";

export function LevelsScreen() {
  const chosen = chosenLevel();
  const [seed, setSeed] = useState("");
  const [debug, setDebug] = useState(false);
  const levels = (
    <fieldset>
      <legend>{say("page-level")}</legend>
      <div class="levels">
        {menu.levels.map(({ level, title, description }) => (
          <label key={level}>
            <input
              type="radio"
              name="level"
              checked={level === chosen.level}
              onChange={() => setSetting("level", level)}
            />
            <strong>{say(title)}</strong> <span class="aside">{say(description)}</span>
          </label>
        ))}
      </div>
    </fieldset>
  );
  const options = (
    <>
      <TextField
        label={say("page-seed")}
        help={say("page-seed-help")}
        placeholder={say("page-seed-unset")}
        numeric
        value={seed}
        onInput={setSeed}
      />
      <Check checked={debug} onChange={setDebug}>
        {say("page-debug")}
      </Check>
    </>
  );
  return (
    <Setup
      title={say("page-levels")}
      tabs={<Tabs current="levels" />}
      action={say("page-play")}
      opponent={() => ({ level: { level: chosen.level, debug } })}
      seed={seed}
      options={options}
      list={levels}
    />
  );
}
