// A game that is over: the score, the layout that was hidden, and where to go next.

import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { Board } from "../../board/Board.tsx";
import { ask, useReply } from "../../engine/ask.ts";
import type { BattleView, Ending as EndingView, ParView } from "../../engine/protocol.ts";
import { nameOf } from "../../platform/records.ts";
import { setting } from "../../platform/settings.ts";
import { read } from "../../platform/store.ts";
import { playStage } from "../../state/ladder.ts";
import { announce } from "../../state/notices.ts";
import { follow, randomSeed } from "../../state/placing.ts";
import { showPuzzle } from "../../state/puzzles.ts";
import { minutesToMidnight, usePuzzles, useStanding } from "../../state/results.ts";
import { go, href } from "../../state/route.ts";
import { copyLink, hasAddress, outward, share } from "../../state/sharing.ts";
import { Button } from "../../ui/Button.tsx";
import { classes } from "../../ui/classes.ts";
import { Icon } from "../../ui/Icon.tsx";
import { Stars } from "../../ui/Stars.tsx";
import { say, sayEach } from "../../words/say.ts";
import { NameField } from "../setup/Setup.tsx";
import { Calls, cellsOf } from "./Calls.tsx";
import { Foe } from "./Foe.tsx";
import { Downloads, Heading, OwnWaters } from "./parts.tsx";

interface Props {
  id: string;
  text: string;
  view: BattleView;
  ending: EndingView;
}

export function Ending({ id, text, view, ending }: Props) {
  const { value: par, error } = useReply("par", ending.has_par ? { text } : null);
  const isShared = read(id)?.fromLink ?? false;
  const standing = useStanding(isShared ? null : text).value;
  const today = usePuzzles(0).value?.today?.id;
  const [showsBest, setShowsBest] = useState(false);
  const best = showsBest ? par?.best_line : null;
  const { puzzle, stage } = view.summary;
  const { award, next_stage } = ending;
  const verdict = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    // Whatever had the focus has gone with the battle.
    verdict.current?.focus({ preventScroll: true });
    scrollTo(0, 0);
  }, []);
  useEffect(() => void (par && announce(say(par.text))), [par]);

  async function again() {
    if (puzzle) return showPuzzle(puzzle, { retry: true });
    if (stage && !isShared) return playStage(stage);
    const seed = randomSeed();
    const from = setting("name") ?? "";
    return follow(
      ending.again
        ? ask("again", { text, seed })
        : ask("reply", { text, from, seed, is_shared: isShared }),
    );
  }

  function shareResult({ share: lines }: ParView) {
    const address = puzzle && hasAddress ? [outward(href("puzzle", puzzle))] : [];
    return share(
      say("page-result"),
      [...sayEach([...lines, standing?.postscript]), ...address].join("\n"),
    );
  }

  const nextPuzzle = view.is_lesson && (ending.next_lesson ?? today);
  const nextStage = !isShared && next_stage;
  const canShare = ending.has_par && !nextPuzzle && !isShared;
  const leadsWithShare = canShare && puzzle !== null;
  const isAtTop = Boolean(stage && award && !next_stage && !isShared);
  const leadsOn = Boolean(nextPuzzle || nextStage || leadsWithShare || isAtTop);
  return (
    <div class={classes("play over", { taught: view.is_lesson })}>
      <Heading summary={view.summary} />
      <Foe view={view} />
      <section class="main-board">
        <Board
          label={best ? say("page-best-line-board") : say(view.target_title)}
          board={best?.board ?? view.target}
          rings={{ last: best ? [] : cellsOf(view.calls[0]) }}
        />
      </section>
      <div class="side">
        <section
          class={classes("verdict card stack", { lost: ending.lost })}
          aria-label={say("page-verdict")}
          ref={verdict}
          tabIndex={-1}
        >
          {award && (
            <p class="award">
              <Stars stars={award.stars} /> <strong>{say(award.grade)}</strong>
            </p>
          )}
          <h2>{say(ending.headline)}</h2>
          {ending.goal && !isShared && <p>{say(ending.goal)}</p>}
          {ending.has_par && (
            <p class={classes("par", { praised: par?.praised, working: !par && !error })}>
              {par ? say(par.text) : (error ?? say("page-finding-par"))}
            </p>
          )}
          {best && <p class="aside">{say(best.text)}</p>}
          {(standing || leadsWithShare) && (
            <p>
              {standing && say(standing.text)} {leadsWithShare && today && <NextPuzzle />}
            </p>
          )}
          {!best && par?.slip && <p class="aside">{say(par.slip)}</p>}
          {sayEach(ending.details).map((detail) => (
            <p key={detail} class="aside">
              {detail}
            </p>
          ))}
          {!ending.again && <NameField label={say("page-reply-name")} of="name" />}
        </section>
        <div class="console">
          <div class="tools">
            {leadsWithShare && (
              <Button look="primary" unavailable={!par} onPress={() => par && shareResult(par)}>
                {say("page-share")}
              </Button>
            )}
            {ending.has_replay && (
              <Button icon="play" onPress={() => go("replay", nameOf(id))}>
                {say("page-replay")}
              </Button>
            )}
            {puzzle && (
              <Button
                icon="hint"
                unavailable={!par}
                pressed={showsBest}
                onPress={() => setShowsBest(!showsBest)}
              >
                {say("page-best-line")}
              </Button>
            )}
            {canShare && !leadsWithShare && (
              <Button icon="share" unavailable={!par} onPress={() => par && shareResult(par)}>
                {say("page-share")}
              </Button>
            )}
            <Button
              look={leadsOn ? undefined : "primary"}
              icon={leadsOn ? "undo" : undefined}
              onPress={again}
            >
              {say(ending.again ?? "page-reply")}
            </Button>
            {nextStage && (
              <Button look="primary" onPress={() => playStage(nextStage)}>
                {say("page-next-stage")}
              </Button>
            )}
            {isAtTop && (
              <Button look="primary" onPress={() => go("ladder")}>
                {say("page-all-stages")}
              </Button>
            )}
            {nextPuzzle && (
              <Button look="primary" onPress={() => go("puzzle", nextPuzzle)}>
                {ending.next_lesson ? say("page-next-lesson") : say("page-todays-puzzle")}
              </Button>
            )}
          </div>
        </div>
        <div class="buttons">
          {ending.reviews.map(([side, label]) => (
            <a key={side} class="button" href={href("review", `${id}/${side}`)}>
              <Icon name="review" /> {say("page-go-review", { shots: label })}
            </a>
          ))}
          {stage && !isAtTop && (
            <a class="button" href={href("ladder")}>
              <Icon name="star" />
              {say("page-all-stages")}
            </a>
          )}
          {puzzle && (
            <a class="button" href={href("puzzles")}>
              <Icon name="puzzle" />
              {say("page-all-puzzles")}
            </a>
          )}
        </div>
        {view.own && <Calls calls={view.calls} />}
        <OwnWaters view={view} />
        <details>
          <summary>{say("page-ending-details")}</summary>
          <div class="stack aside">
            <p>{say("page-rules-and-seed", { rules: view.rules, seed: ending.seed })}</p>
            <div class="buttons">
              <Button icon="link" onPress={() => copyLink("open", text)}>
                {say("page-link")}
              </Button>
              <Downloads text={text} view={view} />
            </div>
          </div>
        </details>
      </div>
    </div>
  );
}

function NextPuzzle() {
  const left = minutesToMidnight.value;
  return (
    <span>{say("page-next-puzzle", { hours: Math.floor(left / 60), minutes: left % 60 })}</span>
  );
}
