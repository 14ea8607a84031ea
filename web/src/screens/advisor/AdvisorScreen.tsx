import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { Board } from "../../board/Board.tsx";
import { Fleet } from "../../board/Fleet.tsx";
import { HeatLegend } from "../../board/Heat.tsx";
import { LayoutCount } from "../../board/LayoutCount.tsx";
import type { AdvisorCommand, Question, Stroke } from "../../engine/protocol.ts";
import { latinKey } from "../../platform/keys.ts";
import { read } from "../../platform/store.ts";
import {
  type Advisor,
  type AdvisorSession,
  advisorId,
  advisorSession,
  beginGame,
  useAdvice,
} from "../../state/advisor.ts";
import { announce, attempt, mention } from "../../state/notices.ts";
import { profileText } from "../../state/profiles.ts";
import { forward, goBack, unlessLeft } from "../../state/route.ts";
import { Button } from "../../ui/Button.tsx";
import { classes } from "../../ui/classes.ts";
import { Unready, Waiting } from "../../ui/Status.tsx";
import { say, sayAll } from "../../words/say.ts";
import { Answers } from "./Answers.tsx";
import { GameName } from "./GameName.tsx";
import { Hiding } from "./Hiding.tsx";
import { Notes } from "./Notes.tsx";
import { Opponent } from "./Opponent.tsx";
import { Palette } from "./Palette.tsx";
import { TheirShots } from "./TheirShots.tsx";
import { Tools } from "./Tools.tsx";
import { usePainting, withWetPaint } from "./usePainting.ts";

export function AdvisorScreen({ name }: { name: string }) {
  const session = advisorSession(advisorId(name));
  const state = session.state.value;
  if (state.status === "ready") return <Advising session={session} view={state.view} />;
  // A new game may have the number of a deleted one, whose session has yet to catch up.
  if (state.status === "missing" && read(session.id)) return <Waiting />;
  return <Unready state={state} missing={say("page-game-missing")} />;
}

/**
 * The one question that the buttons and the keys answer. While a command is on its way there is
 * none, unless that command says which cell comes next.
 */
function openQuestion(view: Advisor, asked: Question | null, pending?: AdvisorCommand) {
  if (!pending) return asked;
  const chosen = typeof pending === "object" && "choose" in pending ? pending.choose : null;
  const cell = view.board.cells.flat().find(({ cell }) => cell === chosen);
  return cell ? { cell: cell.cell, name: cell.name, entered: null } : null;
}

function focusedCell(): string | undefined {
  return (document.activeElement as HTMLElement | null)?.dataset.cell;
}

function Advising({ session, view }: { session: AdvisorSession; view: Advisor }) {
  const { summary, rules, board, entries, conflict, copying } = view;
  const advice = useAdvice(view);
  const heat = advice.value?.heat;
  const asked = view.question ?? advice.value?.question ?? null;
  const question = openQuestion(view, asked, session.pending.value.at(-1));
  const last = entries.at(-1);
  const screen = useRef<HTMLDivElement>(null);
  const paint = (stroke: Stroke) => attempt(() => send({ paint: stroke }));
  const painting = usePainting(paint);
  const wet = session.pending.value.flatMap((it) =>
    typeof it === "object" && "paint" in it ? it.paint : [],
  );

  async function send(command: AdvisorCommand) {
    const { notices, naming, question } = await session.send(command);
    const news = sayAll([...notices, question?.text, naming?.text]);
    // Adding a game changes nothing on the board, so it is said over the page.
    if (news) (command === "add_game" ? mention : announce)(news);
  }

  async function onNextGame() {
    const go = unlessLeft(forward);
    go("advisor", await beginGame({ after: view.text }));
  }

  function pick(cell: string) {
    if (copying) return paint({ mark: painting.brush, path: [cell] });
    return attempt(() => send({ choose: cell === view.question?.cell ? null : cell }));
  }

  /** The keyboard's cursor is always on the cell that is being asked about. */
  function followQuestion() {
    const cell = screen.current?.querySelector<HTMLElement>(`[data-cell="${question?.cell}"]`);
    if (focusedCell() && !document.activeElement?.closest(".their-shots"))
      cell?.focus({ preventScroll: true });
  }

  function onKey(event: KeyboardEvent) {
    const { key, target, repeat, altKey, ctrlKey, metaKey, shiftKey } = event;
    if (
      altKey ||
      ctrlKey ||
      metaKey ||
      (target as Element).closest("select, input, textarea, dialog, .their-shots")
    )
      return;
    const movedTo = document.activeElement !== target && focusedCell();
    const kind = view.answers.find((kind) => kind[0] === latinKey(event));
    if (copying) {
      const from = (target as HTMLElement).dataset.cell;
      if (from && movedTo && shiftKey) painting.extend(from, movedTo);
      if (from && (key === "Delete" || key === "Backspace")) paint({ mark: null, path: [from] });
      if (key === "Escape") painting.cancel();
      return kind && painting.setBrush(kind);
    }
    if (movedTo) return send({ choose: movedTo });
    if (key === "Escape" && view.question) return send({ choose: null });
    if (kind && question && !repeat) return send({ answer: { cell: question.cell, kind } });
  }

  useLayoutEffect(followQuestion, [question?.cell]);
  // The keys work wherever the focus is, and when nothing has it.
  useLayoutEffect(() => {
    const hear = (event: KeyboardEvent) => attempt(() => onKey(event));
    document.addEventListener("keydown", hear);
    return () => document.removeEventListener("keydown", hear);
  });
  const advised = sayAll([advice.value?.text, advice.value?.reason]);
  useEffect(() => {
    if (advised) announce(advised);
  }, [advised]);

  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: it hears the keys of the controls within
    <div
      ref={screen}
      class={classes("play advisor", { painting: copying })}
      onKeyUp={({ key }) => key === "Tab" && followQuestion()}
    >
      <header>
        <Button
          look="quiet"
          icon="previous"
          label={say("page-advised-back")}
          onPress={() => goBack("advisor")}
        />
        <h1>
          <span>{say(summary.title)}</span> <span class="aside">{say(summary.game.title)}</span>
        </h1>
      </header>
      {/* Left to the browser, a quick stroke becomes a fling, and the next tap only stops that. */}
      <section class="main-board" onTouchMove={(event) => copying && event.preventDefault()}>
        <Board
          label={say("page-advisor-board")}
          board={withWetPaint(board, [...wet, painting.stroke ?? []].flat())}
          heat={heat}
          rings={{
            last: view.question || copying ? [] : [last?.cell],
            best: view.question && !view.volley ? [] : advice.value?.cells,
            chosen: view.question || view.volley ? [asked?.cell] : [],
            conflict: conflict?.cells,
          }}
          onPick={({ cell }) => pick(cell)}
          onPress={({ cell }, event) => copying && painting.press(cell, event)}
        />
      </section>
      <div class="side">
        <div class="standing">
          <p class="aside">
            {last ? (
              <>
                {say("page-advisor-last")} <strong>{last.name}</strong> {say(last.answer)}
              </>
            ) : (
              say("page-advisor-no-entries")
            )}
          </p>
          {!conflict && !copying && !advice.error && (
            <LayoutCount value={heat} refining={advice.refining} />
          )}
        </div>
        {copying ? (
          <Palette
            {...{ view, advice, send }}
            brush={painting.brush}
            setBrush={painting.setBrush}
          />
        ) : (
          <Answers {...{ view, advice, asked, question, send, onNextGame }} />
        )}
        <Notes {...{ view, advice, send }} busy={session.pending.value.length > 0} />
        <Fleet label={say("page-advisor-fleet")} ships={board.ships} />
        <GameName session={session} view={view} />
        <Opponent session={session} view={view} assumptions={advice.value?.assumptions} />
        {view.their_shots && <TheirShots view={view.their_shots} send={send} />}
        <Tools session={session} view={view} />
        <Hiding
          key={rules.text + view.opponent}
          text={view.text}
          profile={profileText(view.profile_key)}
        />
        <HeatLegend heat={heat} board={board} />
        {entries.length > 0 && <p class="aside">{say("page-advised-layout")}</p>}
      </div>
    </div>
  );
}
