// Laying out a fleet by tapping, dragging or typing.

import type { ComponentChildren } from "preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { Berth } from "../../board/Berth.tsx";
import { Board } from "../../board/Board.tsx";
import { Hull } from "../../board/Hull.tsx";
import { useReply } from "../../engine/ask.ts";
import type {
  CellView,
  Changed,
  PlacingCommand,
  PlacingView,
  ShipView,
} from "../../engine/protocol.ts";
import { latinKey } from "../../platform/keys.ts";
import { announce, attempt } from "../../state/notices.ts";
import { placingSession } from "../../state/placing.ts";
import { Button } from "../../ui/Button.tsx";
import { say } from "../../words/say.ts";
import { Dock } from "./Dock.tsx";
import { type Grip, gripAt, placeOver } from "./grip.ts";
import { useDrag } from "./useDrag.ts";

const heading = (upright: boolean) => (upright ? "vertical" : "horizontal");
const whereIs = ({ name, place }: ShipView) =>
  say("page-ship-at", { name, place: place?.name ?? "" });

interface Props extends Changed<PlacingView> {
  id: string;
  subtitle?: string;
  /** The words on the button that goes on. */
  finish: string;
  onFinish(): unknown;
  children?: ComponentChildren;
}

export function Shipyard({ id, text, view, subtitle, finish, onFinish, children }: Props) {
  const { board } = view;
  const { ships } = board;
  /** The ship that the player has picked. Without one, the next that has no place is in hand. */
  const [picked, setPicked] = useState<number>();
  const [upright, setUpright] = useState(false);
  const [pointed, setPointed] = useState<CellView | null>(null);
  /** The placing that the player has asked to have rated. */
  const [rated, setRated] = useState<{ text: string }>();
  const { value: rating, error } = useReply("rate", rated?.text === text ? rated : null);
  const verdict = rating ? say(rating) : error;
  useEffect(() => void (verdict && announce(verdict)), [verdict, rated]);
  const isSuggesting = placingSession(id).pending.value.includes("suggest");
  const held = picked ?? view.next_unplaced ?? undefined;
  const isUnpicked = (index: number) => index !== picked;
  const send = async (command: PlacingCommand) => (await placingSession(id).send(command)).view;

  async function change(index: number, command: PlacingCommand) {
    const wasPlaced = ships[index]?.place;
    const next = await send(command);
    const ship = next.board.ships[index];
    const following = wasPlaced ? undefined : next.board.ships[next.next_unplaced ?? -1];
    if (ship && following)
      announce(say("page-placed-and-next", { placed: whereIs(ship), name: following.name }));
    else if (ship) announce(whereIs(ship));
    setPicked(wasPlaced ? index : undefined);
  }

  function put(cell: string | undefined, grip: Grip) {
    const aim = placeOver(board, cell, grip, upright);
    return aim && change(grip.ship, aim.command);
  }

  function rotate() {
    if (held === undefined) throw new Error(say("page-pick-to-turn"));
    if (ships[held]?.place) return change(held, { rotate: held });
    announce(say("page-next-heading", { heading: heading(!upright) }));
    return setUpright(!upright);
  }

  /** A first tap picks a ship, and another turns it. */
  function tapShip(index: number) {
    if (index === picked) return rotate();
    announce(say("page-ship-selected", { name: ships[index]?.name ?? "" }));
    setRated(undefined);
    return setPicked(index);
  }

  function tapCell({ cell, ship }: CellView) {
    if (ship !== null) return tapShip(ship);
    return held !== undefined && put(cell, { ship: held, along: 0 });
  }

  async function rearrange(command: "shuffle" | "suggest" | "undo") {
    const placed = (await send(command)).board.ships.filter(({ place }) => place);
    announce(placed.map(whereIs).join(" ") || say("page-none-placed"));
    setPicked(undefined);
  }

  const [drag, press] = useDrag<Grip>(({ cell, load }) => attempt(() => put(cell, load)));

  useLayoutEffect(() => {
    const onKey = (event: KeyboardEvent) =>
      latinKey(event) === "r" && !event.ctrlKey && !event.metaKey && attempt(rotate);
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  });

  const grip = drag?.load ?? (held === undefined ? undefined : { ship: held, along: 0 });
  const gripped = grip && ships[grip.ship];
  // A ship that has a place is previewed only while it is dragged, or it would seem to be two.
  const hovered = gripped?.place || pointed?.ship !== null ? undefined : pointed.cell;
  const aim = grip && placeOver(board, drag ? drag.cell : hovered, grip, upright);
  const trial = useReply("place", aim ? { text, ready: true, command: aim.command } : null);

  function instruction(): string {
    if (isSuggesting) return say("page-suggesting");
    if (!gripped) return say("page-how-to-rearrange");
    if (gripped.place) return say("page-how-to-move", { name: gripped.name });
    return say("page-how-to-place", { name: gripped.name, heading: heading(upright) });
  }

  return (
    <div class="play placing">
      <header>
        <h1>{say(view.title)}</h1>
        {subtitle && <p class="aside">{subtitle}</p>}
      </header>
      <div class="main-board">
        <Board
          label={say("page-your-waters")}
          board={board}
          lookOf={(_, index) => (index !== grip?.ship ? undefined : drag ? "ghost" : "held")}
          onPick={(cell) => attempt(() => tapCell(cell))}
          onPress={({ cell, ship }, event) =>
            ship !== null && press(event, gripAt(board, cell, ship))
          }
          repeats={({ ship }) => ship !== null && isUnpicked(ship)}
          onPoint={setPointed}
        >
          {aim && gripped && (
            <Berth
              ship={gripped}
              place={aim}
              look={trial.error ? "refused" : drag ? "held" : "ghost"}
            />
          )}
        </Board>
      </div>
      <div class="side">
        <div class="dock-and-rating">
          <Dock
            ships={ships}
            held={held}
            isUnpicked={isUnpicked}
            onTap={(index) => attempt(() => tapShip(index))}
            onPress={(ship, event) => press(event, { ship, along: 0 })}
          />
          {verdict && <p class="rating">{verdict}</p>}
        </div>
        <div class="pair">
          <Button unavailable={isSuggesting} onPress={() => rearrange("suggest")}>
            {say("page-suggest")}
          </Button>
          <Button unavailable={view.unfinished !== null} onPress={() => setRated({ text })}>
            {say("page-rate")}
          </Button>
        </div>
        <p class="aside">{say(view.rules)}</p>
        <p class="aside keys">{say("page-placing-keys")}</p>
        {children}
        <div class="console">
          <p class="prompt">{instruction()}</p>
          <div class="tools">
            <Button icon="rotate" onPress={rotate}>
              {say("page-rotate")}
            </Button>
            <Button icon="shuffle" onPress={() => rearrange("shuffle")}>
              {say("page-shuffle")}
            </Button>
            <Button icon="undo" unavailable={!view.can_undo} onPress={() => rearrange("undo")}>
              {say("page-undo")}
            </Button>
            <Button
              look={view.unfinished ? undefined : "primary"}
              unavailable={isSuggesting}
              onPress={onFinish}
            >
              {finish}
            </Button>
          </div>
        </div>
      </div>
      {drag && !aim && gripped && (
        <div class="carried" style={{ left: `${drag.x}px`, top: `${drag.y}px` }}>
          <Hull ship={gripped} />
        </div>
      )}
    </div>
  );
}
