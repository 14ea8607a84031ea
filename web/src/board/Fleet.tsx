import type { ShipView } from "../engine/protocol.ts";
import { say } from "../words/say.ts";
import { Hull } from "./Hull.tsx";

function describe({ name, length, sunk, hits }: ShipView): string {
  if (sunk) return say("page-ship-sunk", { name, length });
  return say("page-ship-afloat", { name, length, hits });
}

/** A fleet's silhouettes, with those that are known to have sunk struck out. */
export function Fleet({ label, ships }: { label: string; ships: ShipView[] }) {
  return (
    <ul class="fleet" aria-label={label}>
      {ships.map((ship, index) => (
        <li
          key={index}
          title={describe(ship)}
          data-length={ship.length}
          style={{ "--length": ship.length }}
        >
          <Hull ship={ship} />
          <span class="unseen">{describe(ship)}</span>
        </li>
      ))}
    </ul>
  );
}
