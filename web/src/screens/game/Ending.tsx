import type { Game, Par } from "../../engine/protocol.ts";
import { copyLink } from "../../platform/export.ts";
import { pack } from "../../platform/link.ts";
import { go } from "../../state/route.ts";
import { Button } from "../../ui/Button.tsx";
import { verdict } from "./commentary.ts";

function againstPar(shots: number, par: Par): string {
  const margin = Math.abs(shots - par.shots);
  const standing =
    margin === 0 ? "level with" : `${margin} ${shots < par.shots ? "under" : "over"}`;
  return `That is ${standing} par: the ${par.shooter} shooter took ${par.shots}.`;
}

export function Ending({ game, par }: { game: Game; par: Par | undefined }) {
  return (
    <section class="verdict card stack" data-outcome={game.outcome} aria-label="The result">
      <h2>{verdict(game)}</h2>
      <p class="aside">
        {par && `${againstPar(game.shots, par)} `}
        {game.defender === "fair"
          ? "The board shows its fleet, which never moved and fits every answer it gave."
          : "It never lied: the fleet on the board fits every answer it gave."}
      </p>
      <div class="buttons">
        <Button look="primary" onPress={() => go("")}>
          Play again
        </Button>
        <Button icon="review" onPress={async () => go("review", await pack(game.log))}>
          Review
        </Button>
        <Button icon="link" onPress={() => copyLink("open", game.save)}>
          Link
        </Button>
      </div>
    </section>
  );
}
