/**
 * A script for the page, which ignores a second tap within a moment. Instead of waiting that out,
 * tests move the events' clock on by a second after each tap, unless `window.hurried` is set.
 */
export const AT_A_PERSONS_PACE = `{
  const { get } = Object.getOwnPropertyDescriptor(Event.prototype, "timeStamp");
  let skipped = 0;
  window.pause = () => { skipped += 1000; };
  document.addEventListener("pointerup", () => window.hurried || pause(), true);
  Object.defineProperty(Event.prototype, "timeStamp", { get() { return get.call(this) + skipped; } });
}`;
