// The advisor's position, kept as a shot log, with the logs before it for undo.

import { ask } from "../engine/ask.ts";
import type { Edit, Position } from "../engine/protocol.ts";
import * as storage from "../platform/storage.ts";
import { Observable } from "../ui/observable.ts";
import { serial } from "./serial.ts";

const LOG = "advisor";
const EARLIER = "advisor-earlier";
/** No shot log holds a form feed. */
const SEPARATOR = "\f";
const MAX_UNDOS = 100;

const current = () => storage.read(LOG) ?? "";
const earlier = () => storage.read(EARLIER)?.split(SEPARATOR) ?? [];

function store(log: string, before: string[]): void {
  if (before.length > 0) storage.write(EARLIER, before.slice(-MAX_UNDOS).join(SEPARATOR));
  else storage.remove(EARLIER);
  storage.write(LOG, log);
}

/** Puts a position in the advisor. Undo brings back the one that was there. */
export function setPosition(log: string): void {
  if (log !== current()) store(log, [...earlier(), current()]);
}

export function canUndo(): boolean {
  return earlier().length > 0;
}

/** Every change starts from what is stored, so two tabs share one position. */
export class AdvisorSession {
  readonly position = new Observable<Position | Error | null>(null);
  readonly #inTurn = serial();

  /** Shows the position, and keeps up with other tabs until the returned function is called. */
  follow(): () => void {
    const load = () => this.#changeAndShow(() => {});
    load();
    return storage.watch(LOG, load);
  }

  edit(edit: Edit): Promise<void> {
    return this.#inTurn(async () => {
      const position = await ask("position", { log: current(), edit });
      setPosition(position.log);
      this.position.value = position;
    });
  }

  restart(rules: string): Promise<void> {
    return this.#changeAndShow(() => setPosition(`rules ${rules}`));
  }

  undo(): Promise<void> {
    return this.#changeAndShow(() => {
      const before = earlier();
      store(before.pop() ?? current(), before);
    });
  }

  #changeAndShow(change: () => void): Promise<void> {
    return this.#inTurn(async () => {
      change();
      this.position.value = await ask("position", { log: current() }).catch(
        (error: Error) => error,
      );
    });
  }
}
