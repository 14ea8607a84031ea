// The files of the build, which are on the page's host, or inside it when the page is one file.

/** Written by scripts/fold.ts. */
export type InnerFiles = Record<string, { type: string; base64: string }>;

const inner: InnerFiles | null = JSON.parse(
  document.getElementById("files")?.textContent ?? "null",
);
const unpacked = new Map<string, string>();

export const isOneFile = inner !== null;

/** Where to find the build's file of this name. */
export function fileAddress(name: string): string {
  const file = inner?.[name];
  if (file && !unpacked.has(name)) {
    const bytes = Uint8Array.from(atob(file.base64), (letter) => letter.charCodeAt(0));
    unpacked.set(name, URL.createObjectURL(new Blob([bytes], { type: file.type })));
  }
  return unpacked.get(name) ?? name;
}
