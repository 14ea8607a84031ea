import { useState } from "preact/hooks";
import { useReply } from "../../engine/ask.ts";
import { download } from "../../platform/export.ts";
import { deleteGame, gameIds, readGame } from "../../state/games.ts";
import { href } from "../../state/route.ts";
import { Button } from "../../ui/Button.tsx";
import { plural } from "../../ui/wording.ts";
import { gameTitle } from "../game/commentary.ts";

const PAGE = 2;
const STATES = { won: "Won", lost: "Lost", playing: "Continue" };

export function SavedGames() {
  const [ids, setIds] = useState(gameIds);
  const [shown, setShown] = useState(PAGE);
  if (ids.length === 0) return null;

  function remove(id: string) {
    if (!confirm("Delete this game? That cannot be undone.")) return;
    deleteGame(id);
    setIds(gameIds());
  }

  return (
    <section class="saved card">
      <h2>Your games</h2>
      <ul>
        {ids.slice(0, shown).map((id) => (
          <li key={id}>
            <SavedGame id={id} />
            <Button look="quiet" icon="close" label="Delete this game" onPress={() => remove(id)} />
          </li>
        ))}
      </ul>
      {ids.length > shown && (
        <Button look="quiet" onPress={() => setShown(shown + 4 * PAGE)}>
          Older games
        </Button>
      )}
    </section>
  );
}

function SavedGame({ id }: { id: string }) {
  const save = readGame(id) ?? "";
  const { value: game, error } = useReply("play", { save });
  if (error) {
    const keep = () => download("battleship-unreadable.json", save);
    return (
      <>
        <p class="aside">{error} It has been left as it is.</p>
        <Button look="quiet" icon="download" label="Download this save" onPress={keep} />
      </>
    );
  }
  if (!game) return <p class="aside">Loading…</p>;
  return (
    <a href={href("game", id)} data-outcome={game.outcome}>
      <strong>{STATES[game.outcome ?? "playing"]}</strong>{" "}
      <span class="aside">
        {gameTitle(game)} · {plural(game.shots, "shot")}
      </span>
    </a>
  );
}
