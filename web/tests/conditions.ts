// Scripts for the page that make every run alike, whatever the day and however busy the machine.

/**
 * The page ignores a second tap within a moment. By the taps' own clock, each now comes
 * `window.tapGap` ms after the last.
 */
const STEADY_TAPS = `{
  let [time, latest] = [0];
  window.tapGap = 1000;
  Object.defineProperty(PointerEvent.prototype, "timeStamp", {
    get() {
      if (this.type === "pointerdown" && this !== latest) [time, latest] = [time + tapGap, this];
      return time;
    },
  });
}`;

/** A game that is given no seed gets 1, 2, 3 and so on. */
const COUNTED_SEEDS = `{
  let seed = 0n;
  const random = crypto.getRandomValues.bind(crypto);
  crypto.getRandomValues = (it) => (it instanceof BigUint64Array ? it.fill(++seed) : random(it));
}`;

/** A notice fades and a line of narration is pushed out, so `window.said` keeps them all. */
const TRANSCRIPT = `{
  const known = new WeakMap();
  window.said = [];
  new MutationObserver(() => {
    for (const line of document.querySelectorAll("[role=log] p, [role=alert] .notice p")) {
      if (known.get(line) !== line.textContent) said.push(line.textContent);
      known.set(line, line.textContent);
    }
  }).observe(document, { subtree: true, childList: true, characterData: true });
}`;

/** Midday in Greenwich. */
export const TODAY = Date.parse("2027-01-13T12:00Z");

/** The script for every page of one test, which starts {@link TODAY}. */
export function conditions(): string {
  const calendar = `{
    const { now } = Date;
    Date.now = () => now() + ${TODAY - Date.now()};
  }`;
  return STEADY_TAPS + COUNTED_SEEDS + TRANSCRIPT + calendar;
}
