// A review, which grows a shot at a time.

import { useEffect, useState } from "preact/hooks";
import { ask } from "../engine/ask.ts";
import { retries } from "../engine/failure.ts";
import { pinWorker } from "../engine/pool.ts";
import type { Side, StepView, SummaryView } from "../engine/protocol.ts";

/** The shots that get a rough judgement first. The opening is what is slow to count. */
const GLANCED = 5;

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

/** Gives the first shots one by one, unless they are so quick to count that no one will wait. */
async function glance(
  text: string,
  side: Side,
  signal: AbortSignal,
  show: (it: StepView[]) => void,
) {
  let steps: StepView[] = [];
  while (steps.length < GLANCED) {
    const step = await ask("review_glance", { text, side, index: steps.length }, signal);
    if (!step || step.heat.exact) return;
    steps = [...steps, step];
    show(steps);
  }
}

/**
 * Any steps after the first `judged` are rough. The work stops when the screen is left. Give the
 * component a new key for another review.
 */
export function useReview(text: string, side: Side): Review & { judged: number } {
  const [review, setReview] = useState<Review>({ steps: [] });
  const [rough, setRough] = useState<StepView[]>([]);
  useEffect(() => {
    const [asking, glancing] = [new AbortController(), new AbortController()];
    const stop = () => {
      asking.abort();
      glancing.abort();
    };
    // Only the worker that judged the last shot can judge the next without starting again.
    pinWorker(asking.signal);
    judge(text, side, asking.signal, setReview).then(stop);
    // The glance has a signal of its own, and so another worker. The review reports any failure.
    glance(text, side, glancing.signal, setRough).catch(() => {});
    return stop;
  }, [text, side, retries.value]);
  const judged = review.steps.length;
  return { ...review, judged, steps: [...review.steps, ...rough.slice(judged)] };
}
