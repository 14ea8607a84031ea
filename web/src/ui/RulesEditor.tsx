// Custom rules, chosen with controls. The engine checks them after each change.

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { useReply } from "../engine/ask.ts";
import { menu } from "../engine/menu.ts";
import type { Message, RulesView } from "../engine/protocol.ts";
import { say } from "../words/say.ts";
import { Button } from "./Button.tsx";
import { classes } from "./classes.ts";

const LONGEST_SIDE = 26;
const MOST_SHIPS = 32;

type Draft = Pick<RulesView, "rows" | "cols" | "lengths" | "touch" | "reveal" | "turns">;
type Options<T> = [value: T, label: string][];

function worded<T>(options: [T, Message][]): Options<T> {
  return options.map(([value, label]) => [value, say(label)]);
}

function numbers(first: number, last: number): Options<number> {
  return Array.from({ length: last - first + 1 }, (_, step) => [first + step, `${first + step}`]);
}

/** A preset's fleet is taken from the preset, so that its ships keep their names. */
function write({ rows, cols, lengths, touch, reveal, turns }: Draft, presets: RulesView[]): string {
  const preset = presets.find((preset) => `${preset.lengths}` === `${lengths}`);
  const fleet = preset?.text ?? `fleet=${lengths}`;
  return `${fleet} size=${rows}x${cols} touch=${touch} reveal=${reveal} turns=${turns}`;
}

interface Props {
  base: RulesView;
  onUse(text: string): unknown;
  onClose(): void;
}

export function RulesEditor({ base, onUse, onClose }: Props) {
  const dialog = useRef<HTMLDialogElement>(null);
  const [draft, setDraft] = useState<Draft>(base);
  const { rows, cols, lengths } = draft;
  const presets = [...menu.presets.filter(({ text }) => text === base.text), ...menu.presets];
  const { value: rules, error } = useReply("rules", { text: write(draft, presets) });
  useLayoutEffect(() => dialog.current?.showModal(), []);

  function choice<Key extends keyof Draft>(key: Key, label: string, options: Options<Draft[Key]>) {
    const onChoose = (value: Draft[Key]) => setDraft({ ...draft, [key]: value });
    return <Choice {...{ label, options, onChoose }} value={draft[key]} />;
  }

  function setShips(length: number, count: number) {
    const others = lengths.filter((other) => other !== length);
    setDraft({
      ...draft,
      lengths: [...others, ...Array(count).fill(length)].sort((a, b) => b - a),
    });
  }

  function use() {
    dialog.current?.close();
    return rules && onUse(rules.text);
  }

  return (
    <dialog
      ref={dialog}
      class="rules-editor card"
      aria-label={say("page-custom-rules")}
      onClose={onClose}
    >
      <div class="stack">
        <h2>{say("page-custom-rules")}</h2>
        <div class="pair">
          {choice("rows", say("page-rules-rows"), numbers(1, LONGEST_SIDE))}
          {choice("cols", say("page-rules-columns"), numbers(1, LONGEST_SIDE))}
        </div>
        {choice("touch", say("page-rules-touch"), worded(menu.touch))}
        {choice("reveal", say("page-rules-reveal"), worded(menu.reveal))}
        {choice("turns", say("page-rules-turns"), worded(menu.turns))}
        <fieldset class="ship-counts">
          <legend>{say("page-rules-ships")}</legend>
          {numbers(1, Math.max(rows, cols, ...lengths)).map(([length]) => (
            <Choice
              key={length}
              label={say("page-rules-length", { length })}
              options={numbers(0, MOST_SHIPS)}
              value={lengths.filter((other) => other === length).length}
              onChoose={(count) => setShips(length, count)}
            />
          ))}
        </fieldset>
      </div>
      <footer class="stack">
        <p class={classes("aside", { refused: error })} role="status">
          {error ?? (rules && say(rules.summary))}
        </p>
        <div class="pair">
          <Button onPress={() => dialog.current?.close()}>{say("page-cancel")}</Button>
          <Button look="primary" unavailable={!rules} onPress={use}>
            {say("page-use-rules")}
          </Button>
        </div>
      </footer>
    </dialog>
  );
}

function Choice<T>(props: {
  label: string;
  options: Options<T>;
  value: T;
  onChoose(value: T): void;
}) {
  const { label, options, value, onChoose } = props;
  return (
    <label class="field" data-value={String(value)}>
      <span>{label}</span>
      <select
        aria-label={label}
        value={String(value)}
        onChange={(event) => onChoose(options[event.currentTarget.selectedIndex]?.[0] ?? value)}
      >
        {options.map(([option, words]) => (
          <option key={words} value={String(option)}>
            {words}
          </option>
        ))}
      </select>
    </label>
  );
}
