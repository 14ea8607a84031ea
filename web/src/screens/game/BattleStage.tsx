// A battle as it is seen, drawn from its view alone. Whoever holds the game supplies the controls.

import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Board } from "../../board/Board.tsx";
import { Fleet } from "../../board/Fleet.tsx";
import type { BattleView, CellView, HeatView, News } from "../../engine/protocol.ts";
import { Button } from "../../ui/Button.tsx";
import { classes } from "../../ui/classes.ts";
import { say, sayEach } from "../../words/say.ts";
import { Calls, cellsOf } from "./Calls.tsx";
import { Foe } from "./Foe.tsx";
import { Goal } from "./Goal.tsx";
import { Heading } from "./parts.tsx";
import { useNews } from "./sensations.ts";

const BANNER_MS = 1900;

interface Props {
  view: BattleView;
  /** Whether a move is still being worked out. */
  busy: boolean;
  /** The cells that have been tapped and not yet answered. */
  aimed: string[];
  /** Without this the board cannot be fired at. */
  onAim?: ((cell: CellView) => void) | undefined;
  /** Whether the prompt must catch the eye of someone who has been waiting. */
  urgent?: boolean;
  heat?: HeatView | null | undefined;
  /** The button beside the prompt. */
  action?: ComponentChildren;
  /** The row of buttons at the bottom. */
  tools?: ComponentChildren;
  /** What lies below all that a turn needs. */
  details?: ComponentChildren;
}

/** An action's button goes once it has acted, so the keyboard is sent back to the board. */
export function focusBoard(): void {
  document.querySelector<HTMLElement>('.main-board [tabindex="0"]')?.focus({ preventScroll: true });
}

export function BattleStage(props: Props) {
  const { view, aimed } = props;
  const { phase, target, hint, news } = view;
  const isHandingOver = phase.kind === "hand_over";
  const isUrgent = props.urgent || isHandingOver;
  const isCornered = phase.kind === "aiming" && phase.cornered;
  // Once a volley is being marked, the hint's rings are enough, and the count of marks is needed.
  const suggestion = view.marked.length > 0 ? null : hint?.text;
  const isSolo = view.calls.length === 1;
  const loss = news?.cue === "loss" ? news.banner : null;
  return (
    <div
      class={classes("play battle", {
        taught: view.is_lesson,
        solo: isSolo,
        scored: view.summary.misses,
      })}
      aria-busy={props.busy || aimed.length > 0}
    >
      <Heading summary={view.summary} />
      <Foe view={view} />
      <section class="main-board" data-cue={news?.cue}>
        <Board
          label={say(view.target_title)}
          board={target}
          heat={props.heat}
          rings={{
            last: cellsOf(view.calls[0]),
            best: hint?.cells,
            chosen: [...view.marked, ...aimed],
          }}
          lookOf={({ sunk }) => (sunk ? undefined : "ghost")}
          onPick={props.onAim}
        >
          <Takings view={view} />
        </Board>
        <Banner view={view} />
      </section>
      <div class="side">
        <div class="below-board">
          <Fleet label={say("page-fleet-of", { waters: view.target_title })} ships={target.ships} />
          {view.target_status && <p>{say(view.target_status)}</p>}
        </div>
        <Goal summary={view.summary} />
        <div class="console">
          <div class={classes("question", { "handing-over": isHandingOver })}>
            <p class={classes("prompt", { urgent: isUrgent, cornered: isCornered })}>
              {say(view.notice ?? suggestion ?? view.prompt)}
            </p>
            {props.action}
          </div>
          {!isSolo && <OwnFleet view={view} />}
          <div class="bulletin">
            {view.briefing && <p class="briefing card">{say(view.briefing)}</p>}
            <Calls calls={view.calls} loss={loss} />
          </div>
          <div class="tools">{props.tools}</div>
        </div>
        {props.details}
      </div>
    </div>
  );
}

/** Where the viewer's last shot is drawn. */
function lastSpot({ calls, target }: BattleView) {
  const last = cellsOf(calls[0]).at(-1);
  const index = target.cells.flat().findIndex(({ cell }) => cell === last);
  const across = target.top_labels.length;
  return index < 0 ? null : { row: Math.floor(index / across), col: index % across };
}

/** The hiding places that the last volley took, rising from where it fell. The meter says the same. */
function Takings({ view }: { view: BattleView }) {
  const { meter, position } = view;
  const spot = lastSpot(view);
  if (!spot || meter.took === 0) return null;
  const place = { "--row": spot.row, "--col": spot.col };
  return (
    <span key={position} class="takings" style={place} aria-hidden="true">
      −{meter.took}
    </span>
  );
}

/** Great news, across the board for a moment. It takes no tap, and the narration says the same. */
function Banner({ view }: { view: BattleView }) {
  const [shown, setShown] = useState<News>();
  useNews(view, (news) => news.banner && setShown(news));
  useEffect(() => {
    const timer = shown && setTimeout(setShown, BANNER_MS, undefined);
    return () => clearTimeout(timer);
  }, [shown]);
  if (!shown?.banner) return null;
  const isLow = 2 * (lastSpot(view)?.row ?? 0) < view.target.side_labels.length - 1;
  return (
    <div key={shown.turn} class={classes(`banner ${shown.cue}`, { low: isLow })} aria-hidden="true">
      <p>{say(shown.banner)}</p>
    </div>
  );
}

/** Small enough to stay in sight on a phone, where a tap enlarges it. Its place is kept while hidden. */
function OwnFleet({ view: { own, own_title, own_status, calls, news } }: { view: BattleView }) {
  const [isLarge, setIsLarge] = useState(false);
  useEffect(() => setIsLarge(false), [news?.turn]);
  if (!own) return <div class="own-place" />;
  return (
    <div class="own-place">
      <section class={classes("own", { large: isLarge })} data-cue={news?.cue}>
        <Board label={say(own_title)} board={own} rings={{ last: cellsOf(calls[1]) }} />
        <h2>{sayEach([isLarge && own_title, own_status]).join(" · ")}</h2>
        <Button
          look="quiet"
          icon="close"
          label={say("page-enlarge-own")}
          pressed={isLarge}
          onPress={() => setIsLarge(!isLarge)}
        />
      </section>
    </div>
  );
}
