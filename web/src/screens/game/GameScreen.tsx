import { useEffect, useState } from "preact/hooks";
import { retries } from "../../engine/failure.ts";
import type { BattleView } from "../../engine/protocol.ts";
import { read } from "../../platform/store.ts";
import { gameSession, play } from "../../state/games.ts";
import { isFriendsFleet, openFriendsFleet } from "../../state/opening.ts";
import { puzzleOf } from "../../state/puzzles.ts";
import { reportUnasked, useVisit } from "../../state/visit.ts";
import { Detour } from "../../ui/Detour.tsx";
import { prefersStillness } from "../../ui/motion.ts";
import { Unready } from "../../ui/Status.tsx";
import { say } from "../../words/say.ts";
import { PuzzleScreen } from "../puzzles/PuzzlesScreen.tsx";
import { Demonstration } from "../replay/Demonstration.tsx";
import { Battle } from "./Battle.tsx";
import { Ending } from "./Ending.tsx";
import { useNarration } from "./narration.ts";
import { useSensations } from "./sensations.ts";

/** Long enough for the player's shot to be seen and heard before the reply. */
const REPLY_MS = 600;

export function GameScreen({ id }: { id: string }) {
  // The address of a puzzle or a friend's fleet may be passed on, as "Open in browser" does.
  const [isNew, setIsNew] = useState(() => !read(id));
  const puzzle = puzzleOf(id);
  if (isNew && puzzle) return <PuzzleScreen puzzle={puzzle} />;
  if (isNew && isFriendsFleet(id))
    return <Detour lead={() => openFriendsFleet(id).then(() => setIsNew(false))} />;
  return <KeptGame id={id} />;
}

function KeptGame({ id }: { id: string }) {
  const state = useVisit(gameSession(id));
  if (state.status !== "ready") {
    return <Unready state={state} missing={say("page-game-missing")} />;
  }
  const { text, view } = state.view;
  if (view.summary.is_demonstration) return <Demonstration text={text} />;
  return <Game id={id} text={text} view={read(id)?.fromLink ? asShared(view) : view} />;
}

/** The ending speaks to whoever played the game, so one from elsewhere gets another headline. */
function asShared(view: BattleView): BattleView {
  if (view.phase.kind !== "over") return view;
  const headline = view.phase.shared_headline;
  return { ...view, prompt: headline, phase: { ...view.phase, headline } };
}

function Game(game: { id: string; text: string; view: BattleView }) {
  const { id, view } = game;
  const isThinking = view.phase.kind === "thinking";
  const retried = retries.value;
  useEffect(() => {
    if (!isThinking) return;
    const reply = () => play(id).catch(reportUnasked);
    const timer = setTimeout(reply, prefersStillness() ? 0 : REPLY_MS);
    return () => clearTimeout(timer);
  }, [id, view, retried]);
  useNarration(view);
  useSensations(view);
  return view.phase.kind === "over" ? (
    <Ending {...game} ending={view.phase} />
  ) : (
    <Battle {...game} />
  );
}
