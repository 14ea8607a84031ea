// The IndexedDB table that holds the records.

import { type IDBPObjectStore, openDB } from "idb";

const NAME = "evil-battleship";
const TABLE = "records";

type Table = IDBPObjectStore<unknown, [typeof TABLE], typeof TABLE, "readwrite">;

/**
 * Runs `use` in one transaction, which is committed as soon as `use` has made its last request.
 *
 * A connection lasts for one use, since Safari drops those of a tab in the background. It also
 * freezes a page that is left, and a transaction that still needed the page would block all others.
 */
export async function writing<T>(use: (table: Table) => Promise<T>): Promise<T> {
  const database = await openDB(NAME, 1, {
    upgrade: (empty) => empty.createObjectStore(TABLE, { keyPath: "id" }),
  });
  try {
    const transaction = database.transaction(TABLE, "readwrite", { durability: "strict" });
    const abort = () => transaction.abort();
    addEventListener("pagehide", abort);
    const used = use(transaction.store).finally(() => removeEventListener("pagehide", abort));
    // Left alone after a failure, the transaction would commit the requests made before it.
    const committed = used.then(() => transaction.commit(), abort);
    await Promise.all([used, committed, transaction.done]);

    return await used;
  } finally {
    database.close();
  }
}
