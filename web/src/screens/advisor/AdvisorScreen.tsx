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
import { announce, attempt } from "../../state/notices.ts";
import { Button } from "../../ui/Button.tsx";
import { Failed, Waiting } from "../../ui/Status.tsx";
import { Answers } from "./Answers.tsx";
import { Hiding } from "./Hiding.tsx";
import { Notes } from "./Notes.tsx";
import { Opponent } from "./Opponent.tsx";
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
      <Button onPress={() => setAside(id)}>Set it aside, and start afresh</Button>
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
  return cell ? { cell: cell.cell, text: `${cell.name}…`, entered: null } : null;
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
    const { notice, naming, question } = await session.send(command);
    const news = [notice, question?.text, naming?.text].filter(Boolean).join(" ");
    if (news) announce(news);
  }

  /** The keyboard's cursor is always on the cell that is being asked about. */
  function followQuestion() {
    const cell = screen.current?.querySelector<HTMLElement>(`[data-cell="${question?.cell}"]`);
    if (focusedCell()) cell?.focus({ preventScroll: true });
  }

  function onKey({ key, target, repeat, altKey, ctrlKey, metaKey }: KeyboardEvent) {
    if (altKey || ctrlKey || metaKey || (target as Element).closest("select, input, dialog"))
      return;
    const movedTo = document.activeElement !== target && focusedCell();
    const kind = view.answers.find((kind) => kind[0] === key.toLowerCase());
    if (movedTo) return send({ choose: movedTo });
    if (key === "Escape" && view.question) return send({ choose: null });
    if (kind && question && !repeat) return send({ answer: { cell: question.cell, kind } });
  }

  useLayoutEffect(followQuestion, [question?.cell]);
  useEffect(() => {
    if (advice.value) announce(advice.value.text);
  }, [advice.value?.text]);

  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: it hears the keys of the controls within
    <div
      ref={screen}
      class="play advisor"
      onKeyDown={(event) => attempt(() => onKey(event))}
      onKeyUp={({ key }) => key === "Tab" && followQuestion()}
    >
      <header>
        <h1>Advisor · {rules.title}</h1>
      </header>
      <section class="main-board">
        <Board
          label="The opponent's waters"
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
                Last: <strong>{last.name}</strong> {last.answer}
              </>
            ) : (
              "No entries yet"
            )}
          </p>
          {!conflict && !advice.error && <LayoutCount value={heat} refining={advice.refining} />}
        </div>
        <Answers {...{ view, advice, asked, question, send }} />
        <Notes {...{ view, advice, send }} busy={session.pending.value.length > 0} />
        <Fleet label="The opponent's fleet" ships={board.ships} />
        <Opponent session={session} view={view} assumptions={advice.value?.assumptions} />
        <Tools session={session} view={view} />
        <Hiding key={rules.text} text={view.text} />
        <HeatLegend heat={heat} />
      </div>
    </div>
  );
}
