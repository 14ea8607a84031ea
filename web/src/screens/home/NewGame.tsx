import { useState } from "preact/hooks";
import { ask } from "../../engine/ask.ts";
import type { Menu } from "../../engine/protocol.ts";
import { setSetting, setting } from "../../platform/settings.ts";
import { randomSeed, startGame, writeChoices } from "../../state/plan.ts";
import { go } from "../../state/route.ts";
import { Check, Field } from "../../ui/Field.tsx";
import { attempt } from "../../ui/notices.ts";
import { RulesPicker } from "../../ui/RulesPicker.tsx";

export function NewGame({ menu: { levels, presets } }: { menu: Menu }) {
  const [level, setLevel] = useState(
    () =>
      levels.find(({ name }) => name === setting("level")) ??
      levels.find((level) => level.default) ??
      levels[0],
  );
  const [preset, setPreset] = useState(
    () => presets.find(({ text }) => text === setting("rules")) ?? presets[0],
  );
  const [changes, setChanges] = useState("");
  const [seed, setSeed] = useState("");
  const [debug, setDebug] = useState(false);

  async function play() {
    const rules = `${preset.text} ${changes}`.trim();
    const choices = { level: level.name, rules, seed: seed.trim() || randomSeed(), debug };
    const plan = { ...choices, places: [] };
    setSetting("level", level.name);
    setSetting("rules", preset.text);
    if (level.solo) return go("game", await startGame(plan));
    // Bad rules are refused here, where they can be mended.
    await ask("arrange", { plan });
    go("place", writeChoices(choices));
  }

  return (
    <form
      class="new-game card stack"
      aria-label="New game"
      onSubmit={(event) => {
        event.preventDefault();
        attempt(play);
      }}
    >
      <fieldset>
        <legend>New game</legend>
        <div class="levels">
          {levels.map((option) => (
            <label key={option.name}>
              <input
                type="radio"
                name="level"
                checked={option === level}
                onChange={() => setLevel(option)}
              />
              <strong>{option.title}</strong>
              <span class="aside">{option.description}</span>
            </label>
          ))}
        </div>
        <p class="chosen-level aside" aria-hidden="true">
          {level.description}
        </p>
      </fieldset>
      <RulesPicker choices={presets} chosen={preset} onChoose={setPreset} />
      <button type="submit" class="button primary large">
        Play
      </button>
      <details>
        <summary>More options</summary>
        <div class="stack">
          <Check checked={debug} onChange={setDebug}>
            Debug: watch its fleet dodge
          </Check>
          <Field label="Change the rules" help="Any of size, fleet, touch, reveal and turns.">
            {(attributes) => (
              <input
                {...attributes}
                placeholder="size=12x12 fleet=5,4,3,2"
                autocapitalize="none"
                spellcheck={false}
                value={changes}
                onInput={(event) => setChanges(event.currentTarget.value)}
              />
            )}
          </Field>
          <Field label="Seed" help="The same seed gives the same game, here and in the terminal.">
            {(attributes) => (
              <input
                {...attributes}
                placeholder="random"
                inputMode="numeric"
                value={seed}
                onInput={(event) => setSeed(event.currentTarget.value)}
              />
            )}
          </Field>
        </div>
      </details>
    </form>
  );
}
