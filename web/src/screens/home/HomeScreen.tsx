import { useEffect, useState } from "preact/hooks";
import { ask, useReply } from "../../engine/ask.ts";
import { menu } from "../../engine/menu.ts";
import type { GameSummary } from "../../engine/protocol.ts";
import type { TextRecord } from "../../platform/records.ts";
import { nameOf } from "../../platform/records.ts";
import { list } from "../../platform/store.ts";
import { chosenLevel, chosenRules } from "../../state/choices.ts";
import { start } from "../../state/placing.ts";
import { usePuzzles } from "../../state/results.ts";
import { href, type Screen } from "../../state/route.ts";
import { Button } from "../../ui/Button.tsx";
import { Door } from "../../ui/Door.tsx";
import { say } from "../../words/say.ts";
import { Trick } from "./Trick.tsx";

/** How many of the latest games are searched for one to continue. */
const RECENT = 8;

const MORE: [Screen, string][] = [
  ["levels", say("page-levels")],
  ["puzzles", say("page-all-puzzles")],
  ["friends", say("page-friends")],
  ["challenge", say("page-challenge")],
  ["demonstration", say("page-demonstration")],
  ["games", say("page-games")],
  ["opponents", say("page-habits")],
  ["open", say("page-file")],
];

export function HomeScreen() {
  const { level, title } = chosenLevel();
  const rules = chosenRules();
  const preset = menu.presets.find(({ text }) => text === rules);
  const custom = useReply("rules", preset ? null : { text: rules }).value;
  const opponent = { level: { level, debug: false } };
  const games = list("game").filter(({ fromLink }) => !fromLink);
  return (
    <div class="home">
      <section class="pitch stack">
        <h1>
          {say("page-cheats")} <em>{say("page-never-lies")}</em>
        </h1>
        <p>{say("page-pitch")}</p>
        <Trick />
      </section>
      <div class="doors stack">
        <Button look="primary large" onPress={() => start({ opponent, rules, islands: null })}>
          {say("page-play")}{" "}
          <span class="chosen">{`${title} · ${(preset ?? custom)?.title ?? "…"}`}</span>
        </Button>
        {games.length > 0 && <Continue games={games.slice(0, RECENT)} />}
        <TodaysPuzzle />
        <Door to={href("advisor")} icon="advisor" title={say("page-door-advisor")}>
          {say("page-door-advisor-help")}
        </Door>
        <nav class="more" aria-label={say("page-more")}>
          {MORE.map(([screen, name]) => (
            <a key={screen} href={href(screen)}>
              {name}
            </a>
          ))}
        </nav>
      </div>
    </div>
  );
}

function TodaysPuzzle() {
  const puzzles = usePuzzles(0).value;
  const today = puzzles?.today;
  return (
    <Door
      to={today ? href("puzzle", today.id) : href("puzzles")}
      icon="puzzle"
      title={say("page-todays-puzzle")}
    >
      {today ? `${today.title}: ${today.result ?? today.details}` : say("page-todays-puzzle-help")}
    </Door>
  );
}

interface Found {
  id: string;
  summary: GameSummary;
}

async function firstUnfinished(games: TextRecord[], signal: AbortSignal): Promise<Found | null> {
  for (const { id, text } of games) {
    // The list of games reports one that cannot be read.
    const summary = await ask("summary", { text }, signal).catch(() => null);
    if (summary && !summary.result) return { id, summary };
  }
  return null;
}

/** It holds its place from the start, so that nothing moves when the game has been found. */
function Continue({ games }: { games: TextRecord[] }) {
  const [found, setFound] = useState<Found | null>(null);
  useEffect(() => {
    const search = new AbortController();
    firstUnfinished(games, search.signal).then((game) => search.signal.aborted || setFound(game));
    return () => search.abort();
  }, [games.map(({ id, changed }) => id + changed).join()]);
  return found ? (
    <Door to={href("game", nameOf(found.id))} icon="play" title={say("page-continue")}>
      {`${found.summary.title} · ${found.summary.progress}`}
    </Door>
  ) : (
    <Door to={href("games")} icon="review" title={say("page-past-games")}>
      {say("page-past-games-help")}
    </Door>
  );
}
