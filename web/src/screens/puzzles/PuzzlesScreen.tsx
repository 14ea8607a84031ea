import { useState } from "preact/hooks";
import type { PuzzleView } from "../../engine/protocol.ts";
import { showPuzzle } from "../../state/puzzles.ts";
import { usePuzzles } from "../../state/results.ts";
import { forward, href } from "../../state/route.ts";
import { Detour } from "../../ui/Detour.tsx";
import { TextField } from "../../ui/Field.tsx";
import { Form } from "../../ui/Form.tsx";
import { Stars } from "../../ui/Stars.tsx";
import { Waiting } from "../../ui/Status.tsx";
import { say, sayEach } from "../../words/say.ts";

/** Any older puzzle is opened by its number. */
const ARCHIVED = 28;

/** A puzzle's own address, which leads to the player's try at it. */
export function PuzzleScreen({ puzzle }: { puzzle: string }) {
  return <Detour lead={() => showPuzzle(puzzle, { travel: forward })} />;
}

export function PuzzlesScreen() {
  const { value: view, error } = usePuzzles(ARCHIVED);
  const [number, setNumber] = useState("");
  if (!view) return <Waiting error={error} />;
  return (
    <div class="narrow stack puzzles">
      <h1>{say("page-puzzles")}</h1>
      <p class="aside">{say("page-puzzles-help")}</p>
      {view.record && <p>{say(view.record)}</p>}
      <Shelf title={say("page-today")} puzzles={view.today ? [view.today] : []} />
      <Shelf title={say("page-lessons")} puzzles={view.introduction} />
      {view.bests.length > 0 && (
        <section class="card stack">
          <h2>{say("page-bests")}</h2>
          <ul>
            {sayEach(view.bests).map((best) => (
              <li key={best}>{best}</li>
            ))}
          </ul>
        </section>
      )}
      <Form class="by-number" onSubmit={() => showPuzzle(number.trim())}>
        <TextField label={say("page-puzzle-number")} numeric value={number} onInput={setNumber} />
        <button type="submit" class="button">
          {say("page-go-to-puzzle")}
        </button>
      </Form>
      <Shelf title={say("page-archive")} puzzles={view.archive} />
    </div>
  );
}

function Shelf({ title, puzzles }: { title: string; puzzles: PuzzleView[] }) {
  if (puzzles.length === 0) return null;
  return (
    <section class="shelf card">
      <h2>{title}</h2>
      <ul>
        {puzzles.map(({ id, title, details, result, stars }) => (
          <li key={id}>
            <a href={href("puzzle", id)}>
              <span>
                <strong>{say(title)}</strong> <span class="aside">{say(details)}</span>
              </span>{" "}
              <span class="result aside">
                {stars && <Stars stars={stars} />} {result && say(result)}
              </span>
            </a>
          </li>
        ))}
      </ul>
    </section>
  );
}
