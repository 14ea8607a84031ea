// Bytes as text. The browser has every encoding already, so the engine carries none.

/** A byte-order mark says the encoding, or else the label does, or it is UTF-8. */
export function decode(bytes: Blob, label = ""): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result));
    reader.onerror = () => reject(reader.error);
    reader.readAsText(bytes, label || "utf-8");
  });
}
