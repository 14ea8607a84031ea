// A match that is on the screen: the server's latest view, kept fresh, and the player's commands.

import { signal } from "@preact/signals";
import type { Cell, MatchView } from "../../engine/protocol.ts";
import { hasLine, takeLine } from "../../platform/lines.ts";
import { Refusal, Unanswered } from "../../platform/referee.ts";
import { say } from "../../words/say.ts";
import { report } from "../notices.ts";
import { deliver, isSeatGone, noteView, request } from "./requests.ts";
import { type Seat, seatNamed, updateSeat } from "./seats.ts";

/** How often a tab with no line asks for news, and one with no connection tries again. */
const PAUSE_MS = 2000;

type Invited = { invitation: string };

/** Resolves after a pause, or as soon as the signal aborts. */
function pause(signal: AbortSignal): Promise<void> {
  return new Promise((resolve) => {
    setTimeout(resolve, signal.aborted ? 0 : PAUSE_MS);
    signal.addEventListener("abort", () => resolve());
  });
}

export class LiveMatch {
  readonly view = signal<MatchView | undefined>(undefined);
  /** Why the view may be out of date. It is tried again until it passes. */
  readonly trouble = signal<string | undefined>(undefined);
  /** Why the match cannot be followed at all. */
  readonly failure = signal<Error | undefined>(undefined);
  /** Cells that were tapped while an earlier shot was on its way. */
  readonly queued = signal<Cell[]>([]);
  /** Ends the present wait, be it for news or between two tries. */
  #waiting = new AbortController();
  #isFollowed = false;

  constructor(readonly name: string) {}

  get seat(): Seat {
    const seat = seatNamed(this.name);
    if (!seat) throw new Error(say("page-record-gone"));
    return seat;
  }

  /** Keeps the view fresh and delivers volleys, until the returned function is called. */
  follow(): () => void {
    const listening = new AbortController();
    // A connection that was open while the device slept may be dead without saying so.
    const resume = () => document.hidden || this.#wake();
    for (const type of ["online", "focus", "visibilitychange"]) {
      addEventListener(type, resume, { signal: listening.signal });
    }
    const unsubscribe = hasLine.subscribe((has) => has || this.#waiting.abort());
    this.#isFollowed = true;
    takeLine();
    void this.#run();
    return () => {
      this.#isFollowed = false;
      unsubscribe();
      listening.abort();
      this.#waiting.abort();
    };
  }

  /** Stores a volley, so that a reload cannot lose it. It is sent until the server answers. */
  async fire(cells: Cell[]): Promise<void> {
    const view = this.view.peek();
    if (!view?.your_turn) return;
    const { turn } = view;
    // A turn has one volley, though another tab may have stored it.
    await updateSeat(this.name, ({ volley }) =>
      volley && volley.turn >= turn ? {} : { volley: { turn, cells } },
    );
    this.#wake();
  }

  /** Fires at one cell, after any earlier shots, unless they end the player's turn. */
  async aim(cell: Cell): Promise<void> {
    const waiting = [...(this.seat.volley?.cells ?? []), ...this.queued.peek()];
    if (waiting.includes(cell)) return;
    if (this.seat.volley && this.trouble.peek()) throw new Error(say("page-match-shot-waits"));
    this.queued.value = [...this.queued.peek(), cell];
    if (waiting.length === 0) await this.#fireQueued();
  }

  /** Gives a command whose reply is a view. Each is safe to give again if this rejects. */
  async send(command: "layout" | "resign" | "rematch", body: object): Promise<void> {
    try {
      this.#show(await request(this.seat, `/${command}?screen`, { body }));
    } finally {
      this.#wake();
    }
  }

  /** A new invitation to the other seat, in place of any earlier one. */
  async invite(): Promise<void> {
    const { invitation } = await request<Invited>(this.seat, "/invite", { body: {} });
    await updateSeat(this.name, () => ({ invitation }));
  }

  /** An invitation to this very seat, for another device to take. */
  async offerSeat(): Promise<string> {
    return (await request<Invited>(this.seat, "/transfer", { body: {} })).invitation;
  }

  #wake(): void {
    takeLine();
    this.#waiting.abort();
  }

  async #fireQueued(): Promise<void> {
    const [cell] = this.queued.peek();
    if (!cell) return;
    await this.fire([cell]);
    this.queued.value = this.queued.peek().filter((it) => it !== cell);
  }

  /** Replies can cross, so an older view is dropped, unless it was asked for after the last. */
  #show(view: MatchView, askedAfter?: MatchView): void {
    const shown = this.view.peek();
    if (shown && shown !== askedAfter && view.revision <= shown.revision) return;
    // A tap made in one turn must not be fired in the next.
    const isSameTurn = view.your_turn && view.their_log.length === shown?.their_log.length;
    if (!isSameTurn) this.queued.value = [];
    this.view.value = view;
    void noteView(this.name, view, "shown");
  }

  async #run(): Promise<void> {
    while (this.#isFollowed) {
      this.#waiting = new AbortController();
      const { signal } = this.#waiting;
      try {
        if (!this.seat.volley) await this.#fireQueued();
        await (this.seat.volley ? this.#deliver() : this.#listen(signal));
        this.trouble.value = undefined;
      } catch (error) {
        if (!(error instanceof Unanswered)) {
          this.failure.value = error as Error;
          return;
        }
        if (!signal.aborted) this.trouble.value = error.message;
        await pause(signal);
      }
    }
  }

  async #deliver(): Promise<void> {
    try {
      await deliver(this.seat, (view) => this.#show(view));
    } catch (error) {
      if (!(error instanceof Refusal) || isSeatGone(error)) throw error;
      report(error);
    }
  }

  async #listen(held: AbortSignal): Promise<void> {
    const shown = this.view.peek();
    // After trouble the question is one that is answered at once, to learn that it has passed.
    if (!shown || this.trouble.peek())
      return this.#show(await request(this.seat, "?screen"), shown);
    if (hasLine.peek()) {
      const path = `?screen&after=${shown.revision}`;
      const news = await request<MatchView | null>(this.seat, path, { held });
      if (news) this.#show(news, shown);
    } else if ((await request(this.seat, "")).revision === shown.revision) await pause(held);
    else this.#show(await request(this.seat, "?screen"), shown);
  }
}
