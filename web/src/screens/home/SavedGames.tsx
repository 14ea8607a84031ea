import { useState } from "preact/hooks";
import { useReply } from "../../engine/ask.ts";
import { download } from "../../platform/export.ts";
import type { TextRecord } from "../../platform/records.ts";
import * as store from "../../platform/store.ts";
import { gameName } from "../../state/games.ts";
import { href } from "../../state/route.ts";
import { Button } from "../../ui/Button.tsx";
import { plural } from "../../ui/wording.ts";
import { gameTitle } from "../game/commentary.ts";

const PAGE = 2;
const STATES = { won: "Won", lost: "Lost", playing: "Continue" };

export function SavedGames() {
  const games = store.list("game");
  const [shown, setShown] = useState(PAGE);
  if (games.length === 0) return null;

  async function remove(id: string) {
    if (confirm("Delete this game? That cannot be undone.")) await store.remove(id);
  }

  return (
    <section class="saved card">
      <h2>Your games</h2>
      <ul>
        {games.slice(0, shown).map((record) => (
          <li key={record.id}>
            <SavedGame {...record} />
            <Button
              look="quiet"
              icon="close"
              label="Delete this game"
              onPress={() => remove(record.id)}
            />
          </li>
        ))}
      </ul>
      {games.length > shown && (
        <Button look="quiet" onPress={() => setShown(shown + 4 * PAGE)}>
          Older games
        </Button>
      )}
    </section>
  );
}

function SavedGame({ id, text: save, changed, fromLink }: TextRecord) {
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
    <a href={href("game", gameName(id))} data-outcome={game.outcome}>
      <strong>{fromLink ? "From a link" : STATES[game.outcome ?? "playing"]}</strong>{" "}
      <span class="aside">
        {gameTitle(game)} · {plural(game.shots, "shot")} · {new Date(changed).toLocaleDateString()}
      </span>
    </a>
  );
}
