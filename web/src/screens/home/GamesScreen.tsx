// Everything that is stored, with the ways to delete it, back it up and restore it.

import { useId, useState } from "preact/hooks";
import { hasOwnStorage } from "../../platform/installed.ts";
import { nameOf } from "../../platform/records.ts";
import { remove } from "../../platform/store.ts";
import { type Listing, type Shelf, useListings } from "../../state/listing.ts";
import { useMatchNews } from "../../state/match/news.ts";
import { giveUp } from "../../state/match/requests.ts";
import { download } from "../../state/sharing.ts";
import { Backup } from "../../ui/Backup.tsx";
import { Button } from "../../ui/Button.tsx";
import { Waiting } from "../../ui/Status.tsx";
import { say, sayTime } from "../../words/say.ts";

const PAGE = 10;

const SHELVES: [Shelf, `page-${string}`][] = [
  ["matches", "page-shelf-matches"],
  ["unfinished", "page-shelf-unfinished"],
  ["positions", "page-shelf-positions"],
  ["challenges", "page-shelf-challenges"],
  ["finished", "page-shelf-finished"],
  ["unreadable", "page-shelf-unreadable"],
];

export function GamesScreen() {
  const listings = useListings(["game", "placing", "advisor", "seat"]);
  useMatchNews();
  return (
    <div class="narrow stack">
      <h1>{say("page-games")}</h1>
      {hasOwnStorage && <p class="card">{say("page-own-storage")}</p>}
      {!listings && <Waiting />}
      {listings?.length === 0 && <p class="aside">{say("page-no-games")}</p>}
      {SHELVES.map(([shelf, title]) => (
        <List
          key={shelf}
          title={say(title)}
          listings={listings?.filter((it) => it.shelf === shelf) ?? []}
        />
      ))}
      <Backup />
    </div>
  );
}

export function List({ title, listings }: { title: string; listings: Listing[] }) {
  const [shown, setShown] = useState(PAGE);
  const heading = useId();
  if (listings.length === 0) return null;
  return (
    <section class="games card stack" aria-labelledby={heading}>
      <h2 id={heading}>{title}</h2>
      <ul>
        {listings.slice(0, shown).map((listing) => (
          <Row key={listing.record.id} {...listing} />
        ))}
      </ul>
      {listings.length > shown && (
        <Button look="quiet" onPress={() => setShown(2 * shown)}>
          {say("page-show-older", { count: listings.length - shown })}
        </Button>
      )}
    </section>
  );
}

function Row({ shelf, address, title, details, record: { id, text, changed } }: Listing) {
  const line = [...details, sayTime(changed)].join(" · ");
  const name = say("page-listed-name", { title, details: line });
  const label = (
    <>
      <strong>{title}</strong> <span class="aside">{line}</span>
    </>
  );
  async function discard() {
    const isMatch = shelf === "matches";
    if (!confirm(say(isMatch ? "page-match-delete-question" : "page-delete-question", { name })))
      return;
    const isSettled = !isMatch || (await giveUp(nameOf(id)));
    if (isSettled || confirm(say("page-match-delete-anyway"))) await remove(id);
  }
  return (
    <li>
      {shelf === "unreadable" ? (
        <>
          <p>{label}</p>
          <Button
            look="quiet"
            icon="download"
            label={say("page-download-unreadable")}
            onPress={() => download("battleship-unreadable.json", text)}
          />
        </>
      ) : (
        <a href={address}>{label}</a>
      )}
      <Button look="quiet" icon="close" label={say("page-delete", { name })} onPress={discard} />
    </li>
  );
}
