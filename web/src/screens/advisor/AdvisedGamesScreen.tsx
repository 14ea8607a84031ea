// The games that the advisor follows, and the way to begin another.

import { type Listing, useListings } from "../../state/listing.ts";
import { Waiting } from "../../ui/Status.tsx";
import { say } from "../../words/say.ts";
import { List } from "../home/GamesScreen.tsx";
import { WhichGame } from "./WhichGame.tsx";

export function AdvisedGamesScreen() {
  const listings = useListings(["advisor"]);
  // The games come above the choices, and must not push one from under a finger.
  if (!listings) return <Waiting />;
  const those = (isWanted: (listing: Listing) => boolean | undefined) => listings.filter(isWanted);
  return (
    <div class="narrow stack">
      <h1>{say("page-door-advisor")}</h1>
      <List
        title={say("page-advised-going-on")}
        listings={those(({ shelf, isOver }) => shelf === "positions" && !isOver)}
      />
      <WhichGame />
      <List title={say("page-advised-finished")} listings={those(({ isOver }) => isOver)} />
      <List
        title={say("page-shelf-unreadable")}
        listings={those(({ shelf }) => shelf === "unreadable")}
      />
    </div>
  );
}
