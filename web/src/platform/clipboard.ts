// Browsers give `navigator.clipboard` only to pages on HTTPS or loopback. A page on a home network
// has the older way, which copies whatever is selected.

function copySelected(text: string): void {
  const focused = document.activeElement as HTMLElement | null;
  const field = Object.assign(document.createElement("textarea"), {
    value: text,
    // A phone would bring up its keyboard for a field that can be edited.
    readOnly: true,
    className: "unseen",
  });
  document.body.prepend(field);
  field.focus({ preventScroll: true });
  field.setSelectionRange(0, text.length);
  const isCopied = document.execCommand("copy");
  field.remove();
  focused?.focus({ preventScroll: true });
  if (!isCopied) throw new Error("the browser refused to copy");
}

/** Safari allows a write only during the tap itself, so a text that is yet to come is promised. */
export async function writeClipboard(text: string | Promise<string>): Promise<void> {
  if (!isSecureContext) return copySelected(typeof text === "string" ? text : await text);
  const content = Promise.resolve(text).then((it) => new Blob([it], { type: "text/plain" }));
  content.catch(() => {});
  await navigator.clipboard.write([new ClipboardItem({ "text/plain": content })]);
}
