import { Berth } from "../../board/Berth.tsx";
import { Mark } from "../../board/Mark.tsx";
import type { Menu } from "../../engine/protocol.ts";
import { list } from "../../platform/store.ts";
import { href } from "../../state/route.ts";
import { Backup } from "../../ui/Backup.tsx";
import { Icon, type IconName } from "../../ui/Icon.tsx";
import { NewGame } from "./NewGame.tsx";
import { SavedGames } from "./SavedGames.tsx";

export function HomeScreen({ menu }: { menu: Menu }) {
  return (
    <div class="home">
      <section class="pitch stack">
        <h1>
          It cheats. <em>It never lies.</em>
        </h1>
        <p>
          The evil computer secretly moves its ships out of your way, but only to places that fit
          every answer it has already given.
        </p>
        <Trick />
      </section>
      <SavedGames />
      <NewGame menu={menu} />
      <nav class="doors stack" aria-label="More">
        <Door to={href("advisor")} icon="advisor" title="Advisor">
          The best shot in a game you are playing elsewhere.
        </Door>
        <Door to={href("open")} icon="review" title="Open or review a game">
          From a saved game or a shot log.
        </Door>
        {list("advisor")
          .filter(({ id }) => id !== "advisor")
          .map(({ id, changed }) => (
            <Door key={id} to={`#${id}`} icon="advisor" title="A copy of the advisor">
              {new Date(changed).toLocaleString()}
            </Door>
          ))}
        <Backup />
      </nav>
    </div>
  );
}

/** A ship slips away just before a shell lands on it. */
function Trick() {
  const ship = { letter: "D", name: "Destroyer", length: 3, vertical: false, sunk: false };
  const columns = [0, 1, 2, 3, 4, 5, 6, 7, 8];
  return (
    <div class="board trick" aria-hidden="true">
      <div class="chart bare" style={{ "--rows": 1, "--cols": columns.length }}>
        <div class="chart-row">
          <span />
          {columns.map((col) => (
            <div key={col} class={col === 2 ? "square best" : "square"}>
              {col === 2 && <Mark square={{ mark: "miss", ship: null, hull: null }} />}
            </div>
          ))}
        </div>
        <Berth ship={{ ...ship, row: 0, col: 4 }} />
      </div>
    </div>
  );
}

function Door(props: { to: string; icon: IconName; title: string; children: string }) {
  return (
    <a class="door card" href={props.to}>
      <Icon name={props.icon} />
      <span>
        <strong>{props.title}</strong>
        <span class="aside">{props.children}</span>
      </span>
      <Icon name="next" />
    </a>
  );
}
