import { say } from "../../words/say.ts";
import { SavedGames } from "./SavedGames.tsx";

export function GamesScreen() {
  return (
    <div class="narrow">
      <h1 class="unseen">{say("page-games-heading")}</h1>
      <SavedGames />
    </div>
  );
}
