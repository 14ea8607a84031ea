import { Berth } from "../../board/Berth.tsx";
import { Mark } from "../../board/Mark.tsx";

const COLUMNS = [0, 1, 2, 3, 4, 5, 6, 7, 8];
const TARGET = 2;

/** A ship slips away just before a shell lands on it. */
export function Trick() {
  return (
    <div class="board trick" aria-hidden="true">
      <div class="chart bare" style={{ "--rows": 1, "--cols": COLUMNS.length }}>
        <div class="chart-row">
          <span />
          {COLUMNS.map((x) => (
            <div key={x} class={x === TARGET ? "cell best" : "cell"}>
              {x === TARGET && <Mark state="miss" ship={null} letter={null} />}
            </div>
          ))}
        </div>
        <Berth ship={{ length: 3 }} place={{ x: 4, y: 0, vertical: false }} />
      </div>
    </div>
  );
}
