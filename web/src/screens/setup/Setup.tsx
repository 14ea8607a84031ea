// What every kind of game asks before it starts: the rules and the islands.

import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { menu } from "../../engine/menu.ts";
import type { Opponent } from "../../engine/protocol.ts";
import { setSetting, setting } from "../../platform/settings.ts";
import { chosenRules } from "../../state/choices.ts";
import { start } from "../../state/placing.ts";
import { TextField } from "../../ui/Field.tsx";
import { Form } from "../../ui/Form.tsx";
import { RulesPicker } from "../../ui/RulesPicker.tsx";
import { say } from "../../words/say.ts";

const MOST = 255;

/** The number in a field, or null if it is empty. */
export function wholeNumber(label: string, text: string): number | null {
  if (text.trim() === "") return null;
  if (/^\d+$/.test(text.trim()) && Number(text) <= MOST) return Number(text);
  throw new Error(say("page-whole-number", { label, most: MOST }));
}

interface Props {
  title: string;
  /** What stands in for the title, which is then only heard. */
  tabs?: ComponentChildren;
  action: string;
  opponent(): Opponent;
  /** Left out or empty, it is drawn at random. */
  seed?: string;
  /** What few players need. */
  options?: ComponentChildren;
  /** A list so long that whatever came after it would go unnoticed on a small screen. */
  list?: ComponentChildren;
  children?: ComponentChildren;
}

export function Setup({ title, tabs, action, opponent, seed, options, list, children }: Props) {
  const rules = chosenRules();
  const [islands, setIslands] = useState("");
  const begin = () =>
    start(
      { opponent: opponent(), rules, islands: wholeNumber(say("page-islands"), islands) },
      seed?.trim() || undefined,
    );

  return (
    <Form class="setup narrow stack" onSubmit={begin}>
      {tabs}
      <h1 class={tabs ? "unseen" : undefined}>{title}</h1>
      {children}
      <RulesPicker text={rules} onChange={(text) => setSetting("rules", text)} />
      {list}
      <details>
        <summary>{say("page-more-options")}</summary>
        <div class="stack">
          <TextField
            label={say("page-islands")}
            help={say("page-islands-help")}
            placeholder={say("page-islands-unset")}
            numeric
            value={islands}
            onInput={setIslands}
          />
          {options}
        </div>
      </details>
      <div class="buttons">
        <button type="submit" class="button primary large">
          {action}
        </button>
      </div>
    </Form>
  );
}

/** A name that is remembered, under the setting `of`. */
export function NameField({ label, of }: { label: string; of: string }) {
  return (
    <TextField
      label={label}
      longest={menu.longest_name}
      value={setting(of) ?? ""}
      onInput={(name) => setSetting(of, name)}
    />
  );
}
