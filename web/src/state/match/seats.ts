// The player's seats in matches. The server holds the match, and a seat is the key to one side.

import type { Cell } from "../../engine/protocol.ts";
import { nameOf, newId, type Records } from "../../platform/records.ts";
import { change, list, read } from "../../platform/store.ts";
import { say } from "../../words/say.ts";

export const SEAT = "seat";
const FORMAT = 1;

export interface Seat {
  /** What its record and its address are called. It is no secret. */
  name: string;
  match: string;
  /** Null until the server has answered the `claim`. */
  token: string | null;
  /** How the seat was asked for. Stored before it is sent, it survives the loss of the reply. */
  claim?: { invitation: string; key: string; player: string };
  /** The invitation to the other seat, of which the server keeps only a hash. */
  invitation?: string;
  /** A volley that the server has yet to answer. */
  volley?: { turn: number; cells: Cell[] };
  seen?: Seen;
}

/** How the match stood when the server was last heard, for lists. Words outlast a catalogue. */
export interface Seen {
  standing: "yours" | "theirs" | "over" | "gone";
  title: string;
  status: string;
}

export function seatId(name: string): string {
  return `${SEAT}/${name}`;
}

function parse(text: string) {
  try {
    return JSON.parse(text);
  } catch {
    return null;
  }
}

const isText = (value: unknown) => typeof value === "string";
/** Whether it can go into an address as it is. */
const isWord = (value: unknown) => isText(value) && /^[\w-]+$/.test(value);

function isSeat({ name, match, token, claim, volley, seen }: Partial<Seat>): boolean {
  return (
    [name, match, token === null ? claim?.invitation : token].every(isWord) &&
    (!volley || Array.isArray(volley.cells)) &&
    (!seen || [seen.title, seen.status].every(isText))
  );
}

/** Throws a sentence for a text that is damaged or too new. */
export function readSeat(text: string): Seat {
  const { seat: format, ...seat } = parse(text) ?? {};
  if (format > FORMAT) throw new Error(say("page-match-seat-newer"));
  if (format !== FORMAT || !isSeat(seat)) throw new Error(say("page-match-seat-damaged"));
  return seat;
}

function put(records: Records, seat: Seat): void {
  const [id, text] = [seatId(seat.name), JSON.stringify({ seat: FORMAT, ...seat })];
  if (records.get(id)?.text === text) return;
  records.set(id, { id, text, changed: Date.now(), fromLink: false });
}

function readable(text: string): Seat[] {
  try {
    return [readSeat(text)];
  } catch {
    return [];
  }
}

/** The seats that can be read, the last changed first. A component that reads them follows them. */
export function seats(): Seat[] {
  return list(SEAT).flatMap(({ id, text }) =>
    readable(text).filter((it) => seatId(it.name) === id),
  );
}

export function seatNamed(name: string): Seat | undefined {
  return readable(read(seatId(name))?.text ?? "")[0];
}

/** Stores a new seat, unless another tab has just stored one that `isSame`. Returns either. */
export function addSeat(fresh: Omit<Seat, "name">, isSame?: (it: Seat) => boolean): Promise<Seat> {
  return change((records) => {
    const known = [...records.values()].filter(({ id }) => id.startsWith(seatId("")));
    const same = isSame && known.flatMap(({ text }) => readable(text)).find(isSame);
    const seat = same ?? { name: nameOf(newId(SEAT)), ...fresh };
    put(records, seat);
    return seat;
  });
}

/** Changes some of the newest state of a seat. One that has been deleted stays deleted. */
export function updateSeat(name: string, update: (seat: Seat) => Partial<Seat>): Promise<void> {
  return change((records) => {
    const [seat] = readable(records.get(seatId(name))?.text ?? "");
    if (seat) put(records, { ...seat, ...update(seat) });
  });
}

/** Two copies of one seat differ in how far they have got, which the server knows better. */
export async function mergeSeats(text: string, other: string): Promise<string> {
  if (!text) return other;
  return readSeat(text).token === null && readSeat(other).token !== null ? other : text;
}
