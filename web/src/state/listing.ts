// The games, fleets and positions in this browser, as a list shows them. No layout is shown, since
// two players may share the screen.

import { useEffect, useState } from "preact/hooks";
import { ask } from "../engine/ask.ts";
import { EngineFailure, retries } from "../engine/failure.ts";

import { isCopy, kindOf, nameOf, type TextRecord } from "../platform/records.ts";
import { list } from "../platform/store.ts";
import { language, say, sayEach } from "../words/say.ts";
import { advisorName } from "./advisor.ts";
import { readSeat } from "./match/seats.ts";
import { href } from "./route.ts";

export type Shelf =
  "matches" | "unfinished" | "positions" | "challenges" | "finished" | "unreadable";

interface Description {
  shelf: Shelf;
  address: string;
  title: string;
  /** What tells it from others with its title. */
  details: string[];
  /** Whether a game in the advisor has ended. */
  isOver?: boolean;
}

export type Listing = Description & { record: TextRecord };

/** Null is for what holds nothing yet. */
type Describe = (record: TextRecord) => Promise<Description | null>;

const describeGame: Describe = async ({ id, text, fromLink }) => {
  const { title, result, progress, last_shot } = await ask("summary", { text });
  const outcome = result && fromLink ? [say("page-shared-game")] : sayEach([result]);
  return {
    shelf: result ? "finished" : "unfinished",
    address: href("game", nameOf(id)),
    title: say(title),
    details: [...outcome, ...sayEach([progress, !result && last_shot])],
  };
};

const describeFleet: Describe = async ({ id, text }) => {
  const { view } = await ask("place", { text, ready: false, command: null });
  if (!view.listing) return null;
  const shelf = view.is_for_link && !view.unfinished ? "challenges" : "unfinished";
  return { shelf, address: href("place", nameOf(id)), title: say(view.listing), details: [] };
};

const describePosition: Describe = async ({ id, text }) => {
  const { title, game, progress, is_over } = (await ask("listed_advisor", { text })).summary;
  return {
    shelf: "positions",
    address: href("advisor", advisorName(id)),
    title: say(title),
    details: sayEach([game.title, progress]),
    isOver: is_over,
  };
};

const describeSeat: Describe = async ({ id, text }) => {
  const { token, seen } = readSeat(text);
  const isOver = seen?.standing === "over" || seen?.standing === "gone";
  const status = token === null ? say("page-match-not-joined") : seen?.status;
  return {
    shelf: isOver ? "finished" : "matches",
    address: href("match", nameOf(id)),
    title: seen?.title ?? say("page-match"),
    details: status ? [status] : [],
  };
};

const DESCRIBERS = {
  seat: describeSeat,
  game: describeGame,
  placing: describeFleet,
  advisor: describePosition,
};

type Kind = keyof typeof DESCRIBERS;

/** The latest description of each record, so that a long list is read by the engine only once. */
const known = new Map<string, { text: string; tag: string; description: Description | null }>();

async function describe(record: TextRecord): Promise<Description | null> {
  const { id, text } = record;
  const { tag } = language.value;
  const last = known.get(id);
  if (last?.text === text && last.tag === tag) return last.description;
  const description = await DESCRIBERS[kindOf(id) as Kind](record).catch((error: Error) => {
    if (error instanceof EngineFailure) throw error;
    const title = say("page-unreadable-record");
    return { shelf: "unreadable" as const, address: "", title, details: [error.message] };
  });
  if (isCopy(id)) description?.details.unshift(say("page-copy"));
  known.set(id, { text, tag, description });
  return description;
}

/**
 * The records of these kinds, the last changed first, once they have been read. The list ends at
 * the first that `isEnough`.
 */
export function useListings(
  kinds: Kind[],
  isEnough?: (listing: Listing) => boolean,
): Listing[] | undefined {
  const records = list().filter(({ id }) => kinds.some((kind) => kind === kindOf(id)));
  const [listings, setListings] = useState<Listing[]>();
  useEffect(() => {
    let isWanted = true;
    async function read() {
      const found: Listing[] = [];
      for (const record of records) {
        const description = await describe(record);
        if (!isWanted) return;
        if (!description) continue;
        found.push({ ...description, record });
        if (isEnough?.({ ...description, record })) break;
      }
      setListings(found);
    }
    // The frame shows a failure of the engine.
    read().catch(() => {});
    return () => {
      isWanted = false;
    };
  }, [records.map(({ id, changed, text }) => [id, changed, text.length]).join(), retries.value]);
  return listings;
}
