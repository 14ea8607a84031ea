// What only the player can say of a file: what its signs mean, whose shots to take, and so on.

import type { ImportQuestion } from "../../engine/protocol.ts";
import { answer, choices, questions, reread } from "../../state/brought.ts";
import { attempt } from "../../state/notices.ts";
import { Field } from "../../ui/Field.tsx";
import { say } from "../../words/say.ts";

const MEANINGS = ["miss", "hit", "sunk", "island", "unknown"];
const ENCODINGS = [
  "windows-1251",
  "koi8-r",
  "ibm866",
  "windows-1252",
  "macintosh",
  "utf-16le",
  "utf-16be",
];

interface ChoiceProps {
  label: string;
  value: string;
  options: [value: string, name: string][];
  onChange(value: string): void;
}

function Choice({ label, value, options, onChange }: ChoiceProps) {
  return (
    <Field label={label}>
      {(attributes) => (
        <select
          {...attributes}
          value={value}
          onChange={({ currentTarget }) => onChange(currentTarget.value)}
        >
          <option value="">{say("page-open-unanswered")}</option>
          {options.map(([value, name]) => (
            <option key={value} value={value}>
              {name}
            </option>
          ))}
        </select>
      )}
    </Field>
  );
}

function controls(question: ImportQuestion): ChoiceProps[] {
  const { meanings, side, encoding, reveal } = choices.value;
  switch (question.about) {
    case "signs":
      return question.signs.map((sign) => ({
        label: say("page-open-sign", { sign }),
        value: meanings[sign] ?? "",
        options: MEANINGS.map((meaning) => [meaning, say("page-open-meaning", { meaning })]),
        onChange: (meaning) => answer({ meanings: { ...meanings, [sign]: meaning } }),
      }));
    case "side":
      return [
        {
          label: say("page-open-side"),
          value: side,
          options: question.names.map((name) => [name, name]),
          onChange: (side) => answer({ side }),
        },
      ];
    case "encoding":
      return [
        {
          label: say("page-open-encoding"),
          value: encoding,
          options: ENCODINGS.map((label) => [label, say("page-open-encoding-name", { label })]),
          onChange: (encoding) => attempt(() => reread(encoding)),
        },
      ];
    case "sinkings":
      return [
        {
          label: say("page-open-sinkings"),
          value: reveal,
          options: [
            ["silent", say("page-open-sunk-as-hits")],
            [question.reveal, say("page-open-none-sunk")],
          ],
          onChange: (reveal) => answer({ reveal }),
        },
      ];
  }
}

export function Questions() {
  const asked = questions.value.flatMap(controls);
  if (asked.length === 0) return null;
  return (
    <div class="questions">
      {asked.map((control) => (
        <Choice key={control.label} {...control} />
      ))}
    </div>
  );
}
