// A stored text, and the engine's view of it. Sessions outlive the screens that show them.

import { batch, computed, signal } from "@preact/signals";
import { EngineFailure, retries } from "../engine/failure.ts";
import { serial } from "../platform/serial.ts";
import * as store from "../platform/store.ts";
import { say } from "../words/say.ts";

/**
 * The text after a command, with its view. Given no command, it only makes the view. `shown` is the
 * view that it will replace. What the command does to other records comes `alongside`.
 */
export type Step<Command, View> = (
  text: string,
  command?: Command,
  shown?: View,
) => Promise<{ text: string; view: View; alongside?: store.Replacement[] }>;

export type SessionState<View> =
  | { status: "loading" }
  | { status: "ready"; view: View }
  /** It was deleted, or was never in this browser. */
  | { status: "missing" }
  /** The engine refuses the text, which is left as it is. */
  | { status: "unreadable"; cause: string }
  /** The engine did not run, which says nothing about the text. */
  | { status: "failed"; cause: string };

export class Outdated extends Error {
  override message = say("page-outdated");
}

/**
 * A command's result is stored before it is shown, and only on top of the text that it was made
 * from. So neither a reload nor a second tab can gain a turn or undo one. Its effects are stored in
 * the same transaction, so they happen exactly once.
 */
export class Session<Command, View> {
  readonly state = signal<SessionState<View>>({ status: "loading" });
  /** The commands that have been sent and not yet answered, oldest first. */
  readonly pending = signal<Command[]>([]);
  readonly #inTurn = serial();
  /** The stored text that the state shows. */
  #text: string | undefined;
  /** How often the state has been replaced by a change from elsewhere. */
  #overtaken = 0;

  constructor(
    readonly id: string,
    private readonly step: Step<Command, View>,
  ) {
    const load = () => void this.#inTurn(() => this.#load());
    computed(() => store.read(id)?.text).subscribe(load);
    retries.subscribe(load);
  }

  get shown(): View | undefined {
    const state = this.state.value;
    return state.status === "ready" ? state.view : undefined;
  }

  /** Runs a command after those already sent. If it rejects, nothing has changed. */
  send(command: Command): Promise<View> {
    const overtaken = this.#overtaken;
    this.pending.value = [...this.pending.value, command];
    return this.#inTurn(async () => {
      let shown: SessionState<View> | undefined;
      try {
        if (overtaken !== this.#overtaken) throw new Outdated();
        const view = await this.#run(command);
        shown = { status: "ready", view };
        return view;
      } finally {
        batch(() => {
          if (shown) this.state.value = shown;
          this.pending.value = this.pending.value.slice(1);
        });
      }
    });
  }

  async #run(command: Command): Promise<View> {
    const before = this.#text;
    if (before === undefined) throw new Error(say("page-record-gone"));
    const { text, view, alongside = [] } = await this.step(before, command, this.shown);
    if (!(await store.replaceAll([{ id: this.id, base: this.#text, text }, ...alongside]))) {
      // If only another record has moved on, the command still stands.
      if (store.read(this.id)?.text === this.#text) return this.#run(command);
      await this.#load();
      throw new Outdated();
    }
    this.#text = text;
    return view;
  }

  async #load(): Promise<void> {
    const text = store.read(this.id)?.text;
    const { status } = this.state.value;
    const changed = text !== this.#text;
    if (!changed && status !== "loading" && status !== "failed") return;
    this.state.value = await this.#stateOf(text);
    this.#text = text;
    if (changed && status !== "loading") this.#overtaken++;
  }

  async #stateOf(text: string | undefined): Promise<SessionState<View>> {
    if (text === undefined) return { status: "missing" };
    try {
      return { status: "ready", view: (await this.step(text, undefined, this.shown)).view };
    } catch (error) {
      const status = error instanceof EngineFailure ? "failed" : "unreadable";
      return { status, cause: (error as Error).message };
    }
  }
}

/** The sessions of one kind, by record id. Each is made when first asked for, and then kept. */
export function sessions<Command, View>(step: Step<Command, View>) {
  const known = new Map<string, Session<Command, View>>();
  return (id: string): Session<Command, View> => {
    const session = known.get(id) ?? new Session(id, step);
    known.set(id, session);
    return session;
  };
}
