// Each side's latest shots, and how the race stands.

import { Mark } from "../../board/Mark.tsx";
import type { ShotView, Calls as SideCalls } from "../../engine/protocol.ts";
import { say } from "../../words/say.ts";

export function cellsOf(side: SideCalls | undefined): string[] {
  return side?.shots.map(({ cell }) => cell) ?? [];
}

export function Calls({ calls }: { calls: SideCalls[] }) {
  return (
    <section class="calls card" aria-label={say("page-latest-shots")}>
      {calls.map((side, index) => (
        <div key={index}>
          <Tally {...side} />
          <p class="shots">
            {side.note && <span class="aside">{say(side.note)}</span>}
            {side.shots.length > 1 ? (
              <Volley {...side} />
            ) : (
              side.shots.map((shot) => <Call key={shot.cell} {...shot} />)
            )}
          </p>
        </div>
      ))}
    </section>
  );
}

function Tally({ who, hits: [hits, needed] }: SideCalls) {
  return (
    <div class="tally" style={{ "--share": hits / needed }}>
      <h2>{say(who)}</h2>
      <span>{say("page-tally", { hits, needed })}</span>
    </div>
  );
}

function Call({ name, kind, answer, cry }: ShotView) {
  return (
    <span class={`call ${kind}`}>
      <strong>{name}</strong> {say(answer)}
      {cry && ". "}
      {cry && <strong class="cry">{say(cry)}</strong>}
    </span>
  );
}

/** Several shots have room only for their marks. Sinkings are in words, in the misses' place. */
function Volley({ shots, sinkings }: SideCalls) {
  const marked = sinkings ? shots.filter(({ kind }) => kind === "hit") : shots;
  const news = sinkings ?? shots.find(({ cry }) => cry)?.cry;
  return (
    <>
      {marked.map(({ cell, name, kind, text }) => (
        <span
          key={cell}
          class={`call chip ${kind}`}
          role="img"
          title={say(text)}
          aria-label={say(text)}
        >
          <Mark state={kind} ship={null} letter={null} />
          {name}
        </span>
      ))}
      {news && <strong class="call news">{say(news)}</strong>}
    </>
  );
}
