// A finger that taps twice meant one thing, and has not seen what the first tap put under it. So
// a second tap in the same place within a moment never reaches the page.

const MOMENT_MS = 400;
/** Closer than this is the same place, even across the edge between two cells. */
const SAME_PX = 8;
/** Farther than this is another place, whatever has happened to the screen. */
const NEAR_PX = 32;

const CONTROLS = "a, button, input, label, select, summary, textarea, [role=gridcell]";
/** Controls that are meant to be tapped again. A stepper, or a ship to turn, says so with `data-repeats`. */
const REPEATING = "[data-repeats], textarea, input:not([type=checkbox], [type=radio], [type=file])";

interface Tap {
  x: number;
  y: number;
  time: number;
  control: Element;
  /** Whether the control asked for another tap before this one changed it. */
  repeats: boolean;
}

function tapOf({ clientX: x, clientY: y, timeStamp: time, target }: PointerEvent): Tap {
  const element = target as Element;
  const control = element.closest(CONTROLS) ?? element;
  return { x, y, time, control, repeats: control.closest(REPEATING) !== null };
}

function isEcho(first: Tap, second: Tap): boolean {
  const distance = Math.hypot(second.x - first.x, second.y - first.y);
  if (second.time - first.time > MOMENT_MS || distance > NEAR_PX) return false;
  if (second.control === first.control) return !first.repeats;
  // A neighbour is a deliberate choice as long as what was tapped first is still in its place.
  const unmoved = document.elementsFromPoint(first.x, first.y).includes(first.control);
  return distance < SAME_PX || !unmoved;
}

export function guardTaps(): void {
  let last: Tap | undefined;
  let ignoring = false;
  const on = <Type extends keyof WindowEventMap>(
    type: Type,
    listener: (event: WindowEventMap[Type]) => void,
  ) => addEventListener(type, listener, { capture: true });

  on("pointerdown", (event) => {
    ignoring = last !== undefined && isEcho(last, tapOf(event));
  });
  on("pointerup", (event) => {
    if (!ignoring) last = tapOf(event);
  });
  for (const type of ["pointerdown", "mousedown", "pointerup", "mouseup", "click"] as const) {
    on(type, (event) => {
      if (!ignoring) return;
      event.preventDefault();
      event.stopImmediatePropagation();
    });
  }
  // A key or a screen reader clicks with no pointer, and must find the guard down.
  for (const type of ["click", "pointercancel", "keydown"] as const) {
    on(type, () => {
      ignoring = false;
    });
  }
}

/** A drag that ends where it began would otherwise count as a tap too. */
export function swallowNextClick(): void {
  const swallow = (event: Event) => event.stopPropagation();
  const forget = () => removeEventListener("click", swallow, true);
  addEventListener("click", swallow, { capture: true, once: true });
  addEventListener("pointerdown", forget, { capture: true, once: true });
  addEventListener("keydown", forget, { capture: true, once: true });
}
