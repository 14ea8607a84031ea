import type { BattleView } from "../../engine/protocol.ts";
import { rearrange } from "../../state/ladder.ts";
import { usePuzzles } from "../../state/results.ts";
import { href } from "../../state/route.ts";
import { Button } from "../../ui/Button.tsx";
import { say } from "../../words/say.ts";

/** What a player may want to do before the first shot. */
export function Offer({ id, text, view }: { id: string; text: string; view: BattleView }) {
  if (view.can_rearrange) {
    return <Button onPress={() => rearrange(id, text)}>{say("page-move-ships")}</Button>;
  }
  return view.summary.puzzle && view.briefing && !view.is_lesson ? <Introduction /> : null;
}

/** For someone who has yet to solve a puzzle. */
function Introduction() {
  const lesson = usePuzzles(0).value?.suggested_lesson;
  if (!lesson) return null;
  return (
    <a class="button primary" href={href("puzzle", lesson.id)}>
      {say("page-learn-how")}
    </a>
  );
}
