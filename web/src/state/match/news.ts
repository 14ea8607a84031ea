// Keeps the lists of matches up to date, with short requests that hold no connection open.

import { useEffect } from "preact/hooks";
import { hasReferee, Refusal } from "../../platform/referee.ts";
import { read } from "../../platform/store.ts";
import { language } from "../../words/say.ts";
import { deliver, noteView, request } from "./requests.ts";
import { type Seat, seatId, seats } from "./seats.ts";

const EVERY_MS = 15_000;
/** A match is asked about for this long after it ends or goes missing, since either may pass. */
const LINGER_MS = 30 * 24 * 3600_000;

function mayHaveNews({ name, token, seen }: Seat): boolean {
  if (token === null) return false;
  const isDone = seen?.standing === "over" || seen?.standing === "gone";
  return !isDone || Date.now() - (read(seatId(name))?.changed ?? 0) < LINGER_MS;
}

async function catchUp(signal: AbortSignal): Promise<void> {
  for (const seat of seats().filter(mayHaveNews)) {
    if (signal.aborted) return;
    try {
      if (seat.volley) await deliver(seat, () => {});
      await noteView(seat.name, await request(seat, ""), "listed");
    } catch (error) {
      // Out of reach, the lists stay as they were last seen.
      if (!(error instanceof Refusal)) return;
    }
  }
}

/** Asks how each match stands, for as long as the component is on a screen that can be seen. */
export function useMatchNews(): void {
  useEffect(() => {
    if (!hasReferee) return;
    const leaving = new AbortController();
    let isAsking = false;
    async function ask() {
      if (document.hidden || isAsking) return;
      isAsking = true;
      await catchUp(leaving.signal);
      isAsking = false;
    }
    const timer = setInterval(ask, EVERY_MS);
    addEventListener("visibilitychange", ask, { signal: leaving.signal });
    void ask();
    return () => {
      leaving.abort();
      clearInterval(timer);
    };
  }, [language.value]);
}
