import { useEffect, useMemo, useState } from "preact/hooks";
import { Berth } from "../../board/Berth.tsx";
import { Board } from "../../board/Board.tsx";
import { Hull } from "../../board/Hull.tsx";
import { useReply } from "../../engine/ask.ts";
import type { Board as BoardView, Change, Place, Square } from "../../engine/protocol.ts";
import { DraftSession } from "../../state/draft.ts";
import { readChoices } from "../../state/plan.ts";
import { forward } from "../../state/route.ts";
import { Button } from "../../ui/Button.tsx";
import { announce, attempt } from "../../ui/notices.ts";
import { Failed, Waiting } from "../../ui/Status.tsx";
import { Dock } from "./Dock.tsx";
import { useDrag } from "./useDrag.ts";

/** A ship in hand: which, and how many cells from its stern it is held. */
interface Grip {
  index: number;
  along: number;
}

export function PlacingScreen({ query }: { query: string }) {
  const draft = useMemo(() => new DraftSession(readChoices(query)), [query]);
  const board = draft.board.value;
  if (board instanceof Error) return <Failed cause={`This link is damaged. ${board.message}`} />;
  return board ? <Shipyard board={board} draft={draft} /> : <Waiting />;
}

const heading = (upright: boolean) => (upright ? "vertical" : "horizontal");

function firstUnplaced({ fleet, hulls }: BoardView): number | undefined {
  return fleet.find(({ index }) => !hulls.some((hull) => hull.index === index))?.index;
}

function Shipyard({ board, draft }: { board: BoardView; draft: DraftSession }) {
  const { squares, hulls, fleet } = board;
  const [held, setHeld] = useState(firstUnplaced(board));
  const [upright, setUpright] = useState(false);
  const [pointed, setPointed] = useState<string>();
  const hullOf = (index?: number | null) => hulls.find((hull) => hull.index === index);
  const squareAt = (cell?: string) => squares.flat().find((square) => square.cell === cell);

  /** Where a gripped ship lies when it is over a square, nudged in from the board's edges. */
  function placeOver(square: Square | undefined, { index, along }: Grip): Place | undefined {
    if (!square) return undefined;
    const vertical = hullOf(index)?.vertical ?? upright;
    const room = (vertical ? squares : (squares[0] ?? [])).length - (fleet[index]?.length ?? 0);
    const start = (at: number) => Math.max(0, Math.min(at - along, room));
    const { row, col } = square;
    return { index, vertical, row: vertical ? start(row) : row, col: vertical ? col : start(col) };
  }

  async function change(index: number, change: Change) {
    const next = await draft.change(change);
    const ship = next.hulls.find((hull) => hull.index === index);
    const following = hullOf(index) ? index : firstUnplaced(next);
    const prompt = following !== index && fleet[following ?? -1];
    announce(`${ship?.name} at ${ship?.span}.${prompt ? ` Next: ${prompt.name}.` : ""}`);
    setHeld(following);
  }

  const put = (place?: Place) => place && change(place.index, { place });

  function rotate() {
    const hull = hullOf(held);
    if (hull) return change(hull.index, { rotate: hull.index });
    announce(`The next ship is ${heading(!upright)}.`);
    return setUpright(!upright);
  }

  function pick(square: Square) {
    if (square.hull === null) return grip && put(placeOver(square, grip));
    if (square.hull === held) return rotate();
    announce(`${square.ship?.name} selected.`);
    return setHeld(square.hull);
  }

  async function shuffle() {
    const { hulls } = await draft.shuffle();
    announce(hulls.map(({ name, span }) => `${name} at ${span}.`).join(" "));
    setHeld(undefined);
  }

  const [drag, press] = useDrag<Grip>(({ cell, load }) =>
    attempt(() => put(placeOver(squareAt(cell), load))),
  );

  function grab(square: Square, event: PointerEvent) {
    const hull = hullOf(square.hull);
    if (!hull) return;
    press(event, { index: hull.index, along: square.row - hull.row + square.col - hull.col });
  }

  useEffect(() => {
    const onKey = ({ key, ctrlKey, metaKey }: KeyboardEvent) =>
      key.toLowerCase() === "r" && !ctrlKey && !metaKey && attempt(rotate);
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  });

  const hovered = squareAt(pointed)?.hull === null ? squareAt(pointed) : undefined;
  const grip = drag?.load ?? (held === undefined ? undefined : { index: held, along: 0 });
  const aim = grip && placeOver(drag ? squareAt(drag.cell) : hovered, grip);
  const trial = useReply("arrange", aim ? { plan: draft.plan, change: { place: aim } } : null);
  const gripped = grip && fleet[grip.index];
  const complete = hulls.length === fleet.length;

  function instruction(): string {
    if (!gripped) return "Drag a ship to move it, or tap it twice to turn it.";
    if (hullOf(gripped.index)) return `${gripped.name}: tap water to move, or again to turn.`;
    return `${gripped.name}, ${heading(upright)}: tap a square, or drag it in.`;
  }

  return (
    <div class="table placing">
      <header>
        <h1>Place your fleet</h1>
        <p class="aside">{instruction()}</p>
      </header>
      <div class="main-board">
        <Board
          label="Your waters"
          squares={squares}
          onPick={(square) => attempt(() => pick(square))}
          onPress={grab}
          onPoint={(square) => setPointed(square?.cell)}
        >
          {hulls.map((ship) => {
            const resting = ship.index === grip?.index ? "held" : undefined;
            return (
              <Berth key={ship.index} ship={ship} look={resting && drag ? "ghost" : resting} />
            );
          })}
          {aim && gripped && (
            <Berth
              key="aim"
              ship={{ ...gripped, ...aim }}
              look={trial.error ? "refused" : drag ? "held" : "ghost"}
            />
          )}
        </Board>
      </div>
      <div class="side stack">
        <Dock
          board={board}
          held={held}
          onChoose={setHeld}
          onPress={(index, event) => press(event, { index, along: 0 })}
        />
        <div class="toolbar stack">
          <div class="buttons">
            <Button icon="rotate" unavailable={held === undefined} onPress={rotate}>
              Rotate
            </Button>
            <Button icon="shuffle" onPress={shuffle}>
              Shuffle
            </Button>
            <Button
              look="primary"
              unavailable={!complete}
              onPress={async () => forward("game", await draft.start())}
            >
              Start
            </Button>
          </div>
        </div>
        <p class="aside keys">
          Arrow keys move over the board, Enter places a ship and R turns it.
        </p>
      </div>
      {drag && !aim && gripped && (
        <div class="carried" style={{ left: `${drag.x}px`, top: `${drag.y}px` }}>
          <Hull kind={gripped} />
        </div>
      )}
    </div>
  );
}
