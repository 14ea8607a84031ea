// A review, which grows a shot at a time.

import { useEffect, useState } from "preact/hooks";
import { ask } from "../engine/ask.ts";
import { retries } from "../engine/failure.ts";
import { pinWorker } from "../engine/pool.ts";
import type { Side, StepView, SummaryView } from "../engine/protocol.ts";

export interface Review {
  /** The shots that have been judged so far. */
  steps: StepView[];
  summary?: SummaryView;
  error?: string;
}

async function judge(text: string, side: Side, signal: AbortSignal, show: (it: Review) => void) {
  let steps: StepView[] = [];
  const next = () => ask("review", { text, side, index: steps.length }, signal);
  try {
    for (let step = await next(); step; step = await next()) {
      steps = [...steps, step];
      show({ steps });
    }
    show({ steps, summary: await ask("review_summary", { text, side }, signal) });
  } catch (error) {
    if (!signal.aborted) show({ steps, error: (error as Error).message });
  }
}

/** The work stops when the screen is left. Give the component a new key for another review. */
export function useReview(text: string, side: Side): Review {
  const [review, setReview] = useState<Review>({ steps: [] });
  useEffect(() => {
    const asking = new AbortController();
    // Only the worker that judged the last shot can judge the next without starting again.
    pinWorker(asking.signal);
    judge(text, side, asking.signal, setReview).then(() => asking.abort());
    return () => asking.abort();
  }, [text, side, retries.value]);
  return review;
}
