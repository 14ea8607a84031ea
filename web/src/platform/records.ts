// A record is one stored text: a game, the advisor's position, or any other session.

export interface TextRecord {
  /** Its kind, and after a slash its own name if there can be many: `advisor`, `game/k3x`. */
  id: string;
  text: string;
  /** When the text last changed, in milliseconds since 1970. */
  changed: number;
  /** Whether it came from a link, and so may be someone else's. */
  fromLink: boolean;
}

export type Records = Map<string, TextRecord>;

const COPY = "copy-";

export function kindOf(id: string): string {
  return id.replace(/\/.*/s, "");
}

/** An id without its kind, as an address shows it. */
export function nameOf(id: string): string {
  return id.slice(kindOf(id).length + 1);
}

/** An id that no record has. Its name begins with `prefix`. */
export function newId(kind: string, prefix = ""): string {
  return `${kind}/${prefix}${Date.now().toString(36)}-${Math.random().toString(36).slice(2, 8)}`;
}

/** The prefix that an id was made with, if that ends in an underscore. */
export function prefixOf(id: string): string {
  return nameOf(id).replace(/[^_]*$/, "");
}

/** A new id for a record that is to lie beside the one with this id. */
export function copyId(id: string): string {
  return newId(kindOf(id), COPY);
}

export function isCopy(id: string): boolean {
  return nameOf(id).startsWith(COPY);
}

/**
 * Adds a record without overwriting any, and returns its id: that of a record of its kind with
 * the same text, or else its own, or a copy's if its own is taken.
 */
export function insert(records: Records, record: TextRecord): string {
  const kind = kindOf(record.id);
  for (const { id, text } of records.values()) {
    if (text === record.text && kindOf(id) === kind) return id;
  }
  const id = records.has(record.id) ? copyId(record.id) : record.id;
  records.set(id, { ...record, id });
  return id;
}

/** Like {@link insert}, but a free id is always taken, since an address may lead to it. */
export function insertAtId(records: Records, record: TextRecord): void {
  if (records.has(record.id)) insert(records, record);
  else records.set(record.id, record);
}

/** What became of the record `id`, whose text was `base`. With no `record`, it was deleted. */
export interface Difference {
  id: string;
  base: string | undefined;
  record: TextRecord | undefined;
}

export function differences(before: Records, after: Records): Difference[] {
  return [...new Set([...before.keys(), ...after.keys()])]
    .map((id) => ({ id, base: before.get(id)?.text, record: after.get(id) }))
    .filter(({ base, record }) => record?.text !== base);
}

/**
 * Makes a difference to records that may have moved on since. If that one has, it stays, and this
 * returns the id of the copy that holds the other text.
 */
export function rebase(records: Records, { id, base, record }: Difference): string | undefined {
  const present = records.get(id)?.text;
  if (present === record?.text) return undefined;
  if (present !== undefined && present !== base) return record && insert(records, record);
  if (record) records.set(id, record);
  else records.delete(id);
  return undefined;
}
