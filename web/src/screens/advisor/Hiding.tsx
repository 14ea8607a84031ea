// A suggestion for the person's own fleet.

import { useEffect, useRef, useState } from "preact/hooks";
import { Board } from "../../board/Board.tsx";
import { useReply } from "../../engine/ask.ts";
import { randomSeed } from "../../state/placing.ts";
import { Button } from "../../ui/Button.tsx";
import { say } from "../../words/say.ts";

/** `text` is the advisor's, and `profile` its opponent's. A suggestion stands until another is asked for. */
export function Hiding({ text, profile }: { text: string; profile: string }) {
  const [asked, setAsked] = useState<{ text: string; profile: string; seed: string } | null>(null);
  const { value, error } = useReply("hide", asked);
  const suggestion = useRef<HTMLDivElement>(null);
  useEffect(() => void suggestion.current?.scrollIntoView({ block: "nearest" }), [value]);
  return (
    <>
      <Button icon="shuffle" onPress={() => setAsked({ text, profile, seed: randomSeed() })}>
        {say("page-advisor-hide")}
      </Button>
      <p class="aside" role="status">
        {asked && (error ?? say(value?.text ?? "page-advisor-hiding"))}
      </p>
      {value && (
        <div ref={suggestion}>
          <Board label={say("page-advisor-hiding-board")} board={value.board} />
        </div>
      )}
    </>
  );
}
