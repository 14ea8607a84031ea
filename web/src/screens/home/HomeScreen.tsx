import { menu } from "../../engine/menu.ts";
import type { LadderView } from "../../engine/protocol.ts";
import { hasOwnStorage } from "../../platform/installed.ts";
import { list } from "../../platform/store.ts";
import { isOnLadder, playStage } from "../../state/ladder.ts";
import { type Listing, useListings } from "../../state/listing.ts";
import { puzzleOf, TODAY } from "../../state/puzzles.ts";
import { useLadder, usePuzzles } from "../../state/results.ts";
import { href } from "../../state/route.ts";
import { Button } from "../../ui/Button.tsx";
import { classes } from "../../ui/classes.ts";
import { Door } from "../../ui/Door.tsx";
import { Icon } from "../../ui/Icon.tsx";
import { say } from "../../words/say.ts";
import { YourTurn } from "../match/YourTurn.tsx";
import { Trick } from "./Trick.tsx";

export function HomeScreen() {
  const ladder = useLadder().value;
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
        <YourTurn />
        <Button look="primary large" onPress={() => playStage()}>
          <Icon name="play" />
          {say("page-play")} <span class="chosen">{ladder && say(ladder.current.title)}</span>
        </Button>
        <Progress ladder={ladder} />
        <TodaysPuzzle />
        <div class="lesser-doors">
          <Door to={href("friends")} icon="people" title={say("page-friends")}>
            {say("page-door-friends-help")}
          </Door>
          <Door to={href("advisor")} icon="advisor" title={say("page-door-advisor")}>
            {say("page-door-advisor-help")}
          </Door>
          <Games />
          <Door to={href("levels")} icon="settings" title={say("page-door-levels")}>
            {say("page-door-levels-help")}
          </Door>
        </div>
      </div>
    </div>
  );
}

/** A bar with a piece for each stage. It holds its place while the results are being read. */
function Progress({ ladder }: { ladder: LadderView | undefined }) {
  const { stages, stars } = ladder ?? menu.ladder;
  return (
    <div class="progress" style={{ visibility: ladder ? undefined : "hidden" }}>
      {stages.map(({ stage, stars }) => (
        <i
          key={stage}
          class={classes("", { won: stars.earned > 0, current: stage === ladder?.current.stage })}
        />
      ))}
      <span class="stars earned" role="img" aria-label={say(stars.text)}>
        <Icon name="star" />
        {stars.earned}/{stars.most}
      </span>
    </div>
  );
}

function TodaysPuzzle() {
  const { today, streak = 0 } = usePuzzles(0).value ?? {};
  const badge = streak > 0 && (
    <span class="streak" role="img" aria-label={say("page-streak", { days: streak })}>
      <Icon name="streak" />
      {say("page-streak-days", { days: streak })}
    </span>
  );
  return (
    <Door
      to={href("puzzle", today?.id ?? TODAY)}
      icon="puzzle"
      title={say("page-todays-puzzle")}
      badge={badge}
    >
      {today
        ? say("page-todays-puzzle-status", {
            title: today.title,
            status: today.result ?? today.par,
          })
        : say("page-todays-puzzle-help")}
    </Door>
  );
}

/** Whether it is unfinished, and neither the ladder nor the puzzles lead back to it. */
function isLeft({ shelf, record: { id } }: Listing): boolean {
  return shelf === "unfinished" && !isOnLadder(id) && !puzzleOf(id);
}

/** The game that was left last, or else the list of them all. */
function Games() {
  const found = useListings(["game", "placing"], isLeft)?.find(isLeft);
  if (found) {
    return (
      <Door to={found.address} icon="play" title={say("page-continue")}>
        {[found.title, ...found.details].join(" · ")}
      </Door>
    );
  }
  const isNew = list("game").length + list("placing").length === 0;
  return hasOwnStorage && isNew ? (
    <Door to={href("games")} icon="open" title={say("page-bring-games")}>
      {say("page-bring-games-help")}
    </Door>
  ) : (
    <Door to={href("games")} icon="review" title={say("page-games")}>
      {say("page-games-help")}
    </Door>
  );
}
