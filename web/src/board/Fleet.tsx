import type { ShipState } from "../engine/protocol.ts";
import { plural } from "../ui/wording.ts";
import { Hull } from "./Hull.tsx";

function describe({ name, length, sunk, hits }: ShipState): string {
  const state = sunk ? ", sunk" : hits > 0 ? `, ${plural(hits, "hit")}` : "";
  return `${name}, length ${length}${state}`;
}

/** A fleet's silhouettes, with those that are known to have sunk struck out. */
export function Fleet({ label, ships }: { label: string; ships: ShipState[] }) {
  return (
    <ul class="fleet" aria-label={label}>
      {ships.map((ship) => (
        <li key={ship.index} title={describe(ship)} style={{ "--length": ship.length }}>
          <Hull kind={ship} sunk={ship.sunk} />
          <span class="unseen">{describe(ship)}</span>
        </li>
      ))}
    </ul>
  );
}
