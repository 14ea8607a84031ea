import type { Rules } from "../engine/protocol.ts";
import { Field } from "./Field.tsx";
import { rulesSummary, rulesTitle } from "./wording.ts";

interface Props {
  choices: Rules[];
  chosen: Rules;
  onChoose(rules: Rules): void;
}

export function RulesPicker({ choices, chosen, onChoose }: Props) {
  const all = choices.some(({ text }) => text === chosen.text) ? choices : [...choices, chosen];
  return (
    <Field label="Rules" help={rulesSummary(chosen)}>
      {(attributes) => (
        <select
          {...attributes}
          value={chosen.text}
          onChange={(event) => onChoose(all[event.currentTarget.selectedIndex] ?? chosen)}
        >
          {all.map((rules) => (
            <option key={rules.text} value={rules.text}>
              {rulesTitle(rules)}
            </option>
          ))}
        </select>
      )}
    </Field>
  );
}
