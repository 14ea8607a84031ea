// The marks to paint with. They stand where the answers do.

import { Button } from "../../ui/Button.tsx";
import { say } from "../../words/say.ts";
import { type Advised, Kinds, Undo } from "./Answers.tsx";
import type { Brush } from "./usePainting.ts";

interface Props extends Advised {
  brush: Brush;
  setBrush(brush: Brush): void;
}

export function Palette({ view, send, brush, setBrush }: Props) {
  return (
    <section class="answers" aria-label={say("page-advised-marks")}>
      <div class="asking">
        <strong>{say("page-advised-pick")}</strong>
        <p class="aside">{say("page-advised-paint")}</p>
      </div>
      <Undo view={view} send={send} />
      <Kinds kinds={view.answers} pressed={brush} onPress={setBrush} />
      <Button
        icon="erase"
        label={say("page-advised-erase")}
        pressed={brush === null}
        onPress={() => setBrush(null)}
      />
    </section>
  );
}
