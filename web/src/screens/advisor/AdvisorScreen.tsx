import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { Board } from "../../board/Board.tsx";
import { Fleet } from "../../board/Fleet.tsx";
import { HeatLegend } from "../../board/Heat.tsx";
import { LayoutCount } from "../../board/LayoutCount.tsx";
import type { AdvisorCommand, Question } from "../../engine/protocol.ts";
import {
  type Advisor,
  type AdvisorSession,
  advisorSession,
  setAside,
  useAdvice,
} from "../../state/advisor.ts";
import { announce, attempt, mention } from "../../state/notices.ts";
import { Button } from "../../ui/Button.tsx";
import { Failed, Waiting } from "../../ui/Status.tsx";
import { say, sayAll } from "../../words/say.ts";
import { Answers } from "./Answers.tsx";
import { Hiding } from "./Hiding.tsx";
import { Notes } from "./Notes.tsx";
import { Opponent } from "./Opponent.tsx";
import { Others } from "./Others.tsx";
import { Tools } from "./Tools.tsx";

export function AdvisorScreen({ id }: { id: string }) {
  const session = advisorSession(id);
  const state = session.state.value;
  if (state.status === "ready") return <Advising session={session} view={state.view} />;
  if (state.status !== "unreadable") {
    return <Waiting error={state.status === "failed" ? state.cause : undefined} />;
  }
  return (
    <Failed cause={state.cause}>
      <Button onPress={() => setAside(id)}>{say("page-advisor-set-aside")}</Button>
    </Failed>
  );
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
  const { rules, board, entries, conflict } = view;
  const advice = useAdvice(view);
  const heat = advice.value?.heat;
  const asked = view.question ?? advice.value?.question ?? null;
  const question = openQuestion(view, asked, session.pending.value.at(-1));
  const last = entries.at(-1);
  const screen = useRef<HTMLDivElement>(null);

  async function send(command: AdvisorCommand) {
    const { notices, naming, question } = await session.send(command);
    const news = sayAll([...notices, question?.text, naming?.text]);
    // Adding a game changes nothing on the board, so it is said over the page.
    if (news) (command === "add_game" ? mention : announce)(news);
  }

  /** The keyboard's cursor is always on the cell that is being asked about. */
  function followQuestion() {
    const cell = screen.current?.querySelector<HTMLElement>(`[data-cell="${question?.cell}"]`);
    if (focusedCell()) cell?.focus({ preventScroll: true });
  }

  function onKey({ key, target, repeat, altKey, ctrlKey, metaKey }: KeyboardEvent) {
    if (
      altKey ||
      ctrlKey ||
      metaKey ||
      (target as Element).closest("select, input, textarea, dialog")
    )
      return;
    const movedTo = document.activeElement !== target && focusedCell();
    const kind = view.answers.find((kind) => kind[0] === key.toLowerCase());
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
    <div ref={screen} class="play advisor" onKeyUp={({ key }) => key === "Tab" && followQuestion()}>
      <header>
        <h1>{say("page-advisor-heading", { rules: rules.title })}</h1>
      </header>
      <section class="main-board">
        <Board
          label={say("page-advisor-board")}
          board={board}
          heat={heat}
          rings={{
            last: view.question ? [] : [last?.cell],
            best: view.question && !view.volley ? [] : advice.value?.cells,
            chosen: view.question || view.volley ? [asked?.cell] : [],
            conflict: conflict?.cells,
          }}
          onPick={({ cell }) =>
            attempt(() => send({ choose: cell === view.question?.cell ? null : cell }))
          }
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
          {!conflict && !advice.error && <LayoutCount value={heat} refining={advice.refining} />}
        </div>
        <Answers {...{ view, advice, asked, question, send }} />
        <Notes {...{ view, advice, send }} busy={session.pending.value.length > 0} />
        <Others id={session.id} />
        <Fleet label={say("page-advisor-fleet")} ships={board.ships} />
        <Opponent session={session} view={view} assumptions={advice.value?.assumptions} />
        <Tools session={session} view={view} />
        <Hiding key={rules.text} text={view.text} />
        <HeatLegend heat={heat} board={board} />
      </div>
    </div>
  );
}
