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

export function kindOf(id: string): string {
  return id.replace(/\/.*/s, "");
}

export function newId(kind: string): string {
  return `${kind}/${Date.now().toString(36)}-${Math.random().toString(36).slice(2, 8)}`;
}

/**
 * Adds a record without overwriting any, and returns its id: that of a record of its kind with
 * the same text, or else its own, or a new one if its own is taken.
 */
export function insert(records: Records, record: TextRecord): string {
  const kind = kindOf(record.id);
  for (const { id, text } of records.values()) {
    if (text === record.text && kindOf(id) === kind) return id;
  }
  const id = records.has(record.id) ? newId(kind) : record.id;
  records.set(id, { ...record, id });
  return id;
}

/**
 * Stores a record that was made from the text `base`, and returns its id. If its place holds any
 * other text by now, both are kept.
 */
export function merge(records: Records, record: TextRecord, base: string | undefined): string {
  const present = records.get(record.id)?.text;
  if (present !== undefined && present !== base) return insert(records, record);
  records.set(record.id, record);
  return record.id;
}
