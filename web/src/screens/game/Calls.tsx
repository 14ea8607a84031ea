// Each side's latest shots, and how the race stands.

import { Mark } from "../../board/Mark.tsx";
import type { ShotView, Calls as SideCalls } from "../../engine/protocol.ts";
import { say } from "../../words/say.ts";
import { called } from "./narration.ts";

export function cellsOf(side: SideCalls | undefined): string[] {
  return side?.shots.map(({ cell }) => cell) ?? [];
}

export function Calls({ calls }: { calls: SideCalls[] }) {
  return (
    <section class="calls card" aria-label={say("page-latest-shots")}>
      {calls.map(({ who, shots, note, hits: [hits, needed] }, side) => (
        <div key={side}>
          <div class="tally" style={{ "--share": hits / needed }}>
            <h2>{who}</h2>
            <span>{say("page-tally", { hits, needed })}</span>
          </div>
          <p class="shots">
            {note && <span class="aside">{note}</span>}
            {shots.map((shot) =>
              shots.length > 1 ? (
                <Chip key={shot.cell} {...shot} />
              ) : (
                <Call key={shot.cell} {...shot} />
              ),
            )}
          </p>
        </div>
      ))}
    </section>
  );
}

function Call({ name, kind, answer, cry }: ShotView) {
  return (
    <span class={`call ${kind}`}>
      <strong>{name}</strong> {answer}
      {cry && ". "}
      {cry && <strong class="cry">{cry}</strong>}
    </span>
  );
}

/** One shot among several, which have room only for their marks. */
function Chip(shot: ShotView) {
  return (
    <span
      class={`call chip ${shot.kind}`}
      role="img"
      title={called(shot)}
      aria-label={called(shot)}
    >
      <Mark state={shot.kind} ship={null} letter={null} />
      {shot.name}
      {shot.cry && "!"}
    </span>
  );
}
