// Keeps the lists of matches up to date, with short requests that hold no connection open.

import { useEffect } from "preact/hooks";
import { hasReferee, Refusal } from "../../platform/referee.ts";
import { read } from "../../platform/store.ts";
import { language } from "../../words/say.ts";
import { deliver, noteView, request } from "./requests.ts";
import { type Seat, seatId, seats } from "./seats.ts";

const EVERY_MS = 15_000;
/** For this long after its end, a match is asked whether a rematch has been offered. */
const REMATCH_MS = 30 * 24 * 3600_000;

function mayHaveNews({ name, token, seen }: Seat): boolean {
  if (token === null || seen?.standing === "gone") return false;
  return seen?.standing !== "over" || Date.now() - (read(seatId(name))?.changed ?? 0) < REMATCH_MS;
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
