// The advisor's position. Its text is shot logs, from the oldest undo to the present.

import { ask } from "../engine/ask.ts";
import type { Edit } from "../engine/protocol.ts";
import { sessions } from "./session.ts";

/** No shot log holds a form feed. */
const SEPARATOR = "\f";
const MAX_UNDOS = 100;

/** Undo brings back the position that `open` replaces. */
type Command = { edit: Edit } | { open: string } | { undo: true };

export const advisorSession = sessions(async (text, command?: Command) => {
  const logs = text.split(SEPARATOR);
  const present = () => logs.at(-1) ?? "";
  const push = (log: string) => log === present() || logs.push(log);
  if (command && "undo" in command && logs.length > 1) logs.pop();
  if (command && "open" in command) push(command.open);
  const edit = command && "edit" in command ? command.edit : undefined;
  const position = await ask("position", { log: present(), edit });
  if (edit) push(position.log);
  const view = { ...position, canUndo: logs.length > 1 };
  return { text: logs.slice(-1 - MAX_UNDOS).join(SEPARATOR), view };
}, "");

export type AdvisorSession = ReturnType<typeof advisorSession>;
