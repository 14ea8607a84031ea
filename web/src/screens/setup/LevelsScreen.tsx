import { useState } from "preact/hooks";
import { menu } from "../../engine/menu.ts";
import { setSetting } from "../../platform/settings.ts";
import { chosenLevel } from "../../state/choices.ts";
import { Check, TextField } from "../../ui/Field.tsx";
import { Setup } from "./Setup.tsx";

export function LevelsScreen() {
  const chosen = chosenLevel();
  const [seed, setSeed] = useState("");
  const [debug, setDebug] = useState(false);
  const options = (
    <>
      <TextField
        label="Seed"
        help="The same seed gives the same game, here and in the terminal."
        placeholder="random"
        numeric
        value={seed}
        onInput={setSeed}
      />
      <Check checked={debug} onChange={setDebug}>
        Debug: show the computer's ships
      </Check>
    </>
  );
  return (
    <Setup
      title="Levels and rules"
      action="Play"
      opponent={() => ({ level: { level: chosen.level, debug } })}
      seed={seed}
      options={options}
    >
      <fieldset>
        <legend>Level</legend>
        <div class="levels">
          {menu.levels.map(({ level, title, description }) => (
            <label key={level}>
              <input
                type="radio"
                name="level"
                checked={level === chosen.level}
                onChange={() => setSetting("level", level)}
              />
              <strong>{title}</strong> <span class="aside">{description}</span>
            </label>
          ))}
        </div>
      </fieldset>
    </Setup>
  );
}
