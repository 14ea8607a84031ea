import { useReply } from "../../engine/ask.ts";
import { menu } from "../../engine/menu.ts";
import { hasOwnStorage } from "../../platform/installed.ts";
import { list } from "../../platform/store.ts";
import { chosenLevel, chosenRules } from "../../state/choices.ts";
import { type Listing, useListings } from "../../state/listing.ts";
import { start } from "../../state/placing.ts";
import { usePuzzles } from "../../state/results.ts";
import { href, type Screen } from "../../state/route.ts";
import { Button } from "../../ui/Button.tsx";
import { Door } from "../../ui/Door.tsx";
import { say } from "../../words/say.ts";
import { Trick } from "./Trick.tsx";

const MORE: [Screen, `page-${string}`][] = [
  ["levels", "page-levels"],
  ["puzzles", "page-all-puzzles"],
  ["friends", "page-friends"],
  ["challenge", "page-challenge"],
  ["demonstration", "page-demonstration"],
  ["games", "page-games"],
  ["opponents", "page-habits"],
  ["open", "page-file"],
];

export function HomeScreen() {
  const { level, title } = chosenLevel();
  const rules = chosenRules();
  const preset = menu.presets.find(({ text }) => text === rules);
  const custom = useReply("rules", preset ? null : { text: rules }).value;
  const opponent = { level: { level, debug: false } };
  const hasPlayed = list("game").length + list("placing").length > 0;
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
          <span class="chosen">
            {say("page-play-choice", { level: title, rules: (preset ?? custom)?.title ?? "…" })}
          </span>
        </Button>
        {hasPlayed && <Continue />}
        {hasOwnStorage && !hasPlayed && (
          <Door to={href("games")} icon="open" title={say("page-bring-games")}>
            {say("page-bring-games-help")}
          </Door>
        )}
        <TodaysPuzzle />
        <Door to={href("advisor")} icon="advisor" title={say("page-door-advisor")}>
          {say("page-door-advisor-help")}
        </Door>
        <nav class="more" aria-label={say("page-more")}>
          {MORE.map(([screen, name]) => (
            <a key={screen} href={href(screen)}>
              {say(name)}
            </a>
          ))}
        </nav>
        <a class="small-print aside" href="licences.txt">
          {say("page-licences")}
        </a>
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
      {today
        ? say("page-todays-puzzle-status", {
            title: today.title,
            status: today.result ?? today.details,
          })
        : say("page-todays-puzzle-help")}
    </Door>
  );
}

const isUnfinished = ({ shelf }: Listing) => shelf === "unfinished";

/** It holds its place from the start, so that nothing moves when a game has been found. */
function Continue() {
  const found = useListings(["game", "placing"], isUnfinished)?.find(isUnfinished);
  return found ? (
    <Door to={found.address} icon="play" title={say("page-continue")}>
      {[found.title, ...found.details].join(" · ")}
    </Door>
  ) : (
    <Door to={href("games")} icon="review" title={say("page-past-games")}>
      {say("page-past-games-help")}
    </Door>
  );
}
