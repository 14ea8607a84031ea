// The frame around every screen.

import { useLayoutEffect, useRef } from "preact/hooks";
import { isLoading } from "./engine/pool.ts";
import { fileAddress } from "./platform/oneFile.ts";
import { chooseTheme, theme } from "./platform/theme.ts";
import { AdvisedGamesScreen } from "./screens/advisor/AdvisedGamesScreen.tsx";
import { AdvisorScreen } from "./screens/advisor/AdvisorScreen.tsx";
import { GameScreen } from "./screens/game/GameScreen.tsx";
import { GamesScreen } from "./screens/home/GamesScreen.tsx";
import { HomeScreen } from "./screens/home/HomeScreen.tsx";
import { LadderScreen } from "./screens/home/LadderScreen.tsx";
import { MoreScreen } from "./screens/home/MoreScreen.tsx";
import { InviteScreen } from "./screens/match/InviteScreen.tsx";
import { JoinScreen } from "./screens/match/JoinScreen.tsx";
import { MatchScreen } from "./screens/match/MatchScreen.tsx";
import { LinkScreen, OpenScreen } from "./screens/open/OpenScreen.tsx";
import { OpponentsScreen } from "./screens/opponents/OpponentsScreen.tsx";
import { PlacingScreen } from "./screens/placing/PlacingScreen.tsx";
import { SendScreen } from "./screens/placing/SendScreen.tsx";
import { PuzzleScreen, PuzzlesScreen } from "./screens/puzzles/PuzzlesScreen.tsx";
import { Demonstration } from "./screens/replay/Demonstration.tsx";
import { ReplayScreen } from "./screens/replay/ReplayScreen.tsx";
import { ReviewScreen } from "./screens/review/ReviewScreen.tsx";
import { ChallengeScreen } from "./screens/setup/ChallengeScreen.tsx";
import { FriendsScreen } from "./screens/setup/FriendsScreen.tsx";
import { LevelsScreen } from "./screens/setup/LevelsScreen.tsx";
import { SharedScreenSetup } from "./screens/setup/SharedScreenSetup.tsx";
import { hush } from "./state/notices.ts";
import { href, type Route, route } from "./state/route.ts";
import { Button } from "./ui/Button.tsx";
import { LanguageSwitch } from "./ui/LanguageSwitch.tsx";
import { LiveRegions } from "./ui/LiveRegions.tsx";
import { Failed } from "./ui/Status.tsx";
import { ErrorBoundary, Warnings } from "./ui/Trouble.tsx";
import { language, say } from "./words/say.ts";

function CurrentScreen({ screen, detail }: Route) {
  switch (screen) {
    case "":
      return <HomeScreen />;
    case "levels":
      return <LevelsScreen />;
    case "ladder":
      return <LadderScreen />;
    case "more":
      return <MoreScreen />;
    case "friends":
      return <FriendsScreen />;
    case "invite":
      return <InviteScreen isDuel={detail === "duel"} />;
    case "join":
      return <JoinScreen detail={detail} />;
    case "match":
      return <MatchScreen detail={detail} />;
    case "one-screen":
      return <SharedScreenSetup />;
    case "challenge":
      return <ChallengeScreen />;
    case "place":
      return <PlacingScreen id={`placing/${detail}`} />;
    case "send":
      return <SendScreen id={`placing/${detail}`} />;
    case "game":
      return <GameScreen id={`game/${detail}`} />;
    case "replay":
      return <ReplayScreen id={`game/${detail}`} />;
    case "demonstration":
      return <Demonstration />;
    case "puzzles":
      return <PuzzlesScreen />;
    case "puzzle":
      return <PuzzleScreen puzzle={detail} />;
    case "games":
      return <GamesScreen />;
    case "advisor":
      return detail ? <AdvisorScreen name={detail} /> : <AdvisedGamesScreen />;
    case "opponents":
      return <OpponentsScreen />;
    case "review":
      return <ReviewScreen detail={detail} />;
    case "open":
      return detail ? <LinkScreen packed={detail} /> : <OpenScreen />;
    default:
      return <Failed cause={say("page-no-such-screen")} />;
  }
}

export function App() {
  const here = route.value;
  const otherTheme = theme.value === "dark" ? "light" : "dark";
  const main = useRef<HTMLElement>(null);
  const first = useRef(here);

  useLayoutEffect(() => {
    if (here === first.current) return;
    hush();
    main.current?.focus({ preventScroll: true });
    scrollTo(0, 0);
  }, [here]);
  useLayoutEffect(hush, [language.value]);

  return (
    <>
      <header class="masthead">
        <a href={href("")}>
          <img src={fileAddress("icon.svg")} alt="" width="28" height="28" />
          <span>{say("page-title")}</span>
        </a>
        {isLoading.value && <span class="aside working">{say("page-loading")}</span>}
        <LanguageSwitch />
        <Button
          look="quiet"
          icon={otherTheme}
          label={say("page-use-theme", { theme: otherTheme })}
          onPress={() => chooseTheme(otherTheme)}
        />
      </header>
      <main ref={main} tabIndex={-1}>
        <LiveRegions />
        <Warnings />
        <ErrorBoundary key={`${language.value.tag}/${here.screen}/${here.detail}`}>
          <CurrentScreen {...here} />
        </ErrorBoundary>
      </main>
    </>
  );
}
