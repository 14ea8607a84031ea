import { hasReferee } from "../../platform/referee.ts";
import { useMatchNews } from "../../state/match/news.ts";
import { seats } from "../../state/match/seats.ts";
import { href } from "../../state/route.ts";
import { Door } from "../../ui/Door.tsx";
import { say } from "../../words/say.ts";

/** The matches that wait for this player, if there are any. */
export function YourTurn() {
  useMatchNews();
  const waiting = seats().filter(({ seen }) => seen?.standing === "yours");
  if (!hasReferee || waiting.length === 0) return null;
  return (
    <nav class="your-turn stack" aria-label={say("page-match-your-turn")}>
      {waiting.map(({ name, seen }) => (
        <Door key={name} to={href("match", name)} icon="people" title={seen?.title ?? ""}>
          {seen?.status}
        </Door>
      ))}
    </nav>
  );
}
