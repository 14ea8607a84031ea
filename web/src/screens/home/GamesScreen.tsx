import { SavedGames } from "./SavedGames.tsx";

export function GamesScreen() {
  return (
    <div class="narrow">
      <h1 class="unseen">Games and backups</h1>
      <SavedGames />
    </div>
  );
}
