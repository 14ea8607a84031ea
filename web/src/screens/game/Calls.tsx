// Each side's latest shots.

import { Mark } from "../../board/Mark.tsx";
import type { Message, ShotView, Calls as SideCalls } from "../../engine/protocol.ts";
import { say } from "../../words/say.ts";

export function cellsOf(side: SideCalls | undefined): string[] {
  return side?.shots.map(({ cell }) => cell) ?? [];
}

/** A `loss` takes the place of the shots that caused it, which the viewer's own board shows. */
export function Calls({ calls, loss }: { calls: SideCalls[]; loss?: Message | null }) {
  const sides = calls.filter(({ shots, note }) => shots.length > 0 || note);
  if (sides.length === 0) return null;
  return (
    <section class="calls card" aria-label={say("page-latest-shots")}>
      {sides.map((side, index) =>
        loss && side === calls[1] ? (
          <p key="loss" class="loss">
            {say(loss)}
          </p>
        ) : (
          <div key={index} class="shots">
            <h2>{say(side.who)}</h2>
            {side.note && <span class="aside">{say(side.note)}</span>}
            {side.shots.length > 1 ? (
              <Volley {...side} />
            ) : (
              side.shots.map((shot) => <Call key={shot.cell} {...shot} />)
            )}
          </div>
        ),
      )}
    </section>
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
function Volley({ shots, sinkings, cry }: SideCalls) {
  const marked = sinkings ? shots.filter(({ kind }) => kind === "hit") : shots;
  const news = sinkings ?? cry;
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
