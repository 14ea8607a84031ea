// Text packed into a link. The zlib format ends with a checksum, so a link that was cut short or
// mistyped is noticed, and is never read as some other position.

export const MAX_BYTES = 1_000_000;

export async function pack(text: string): Promise<string> {
  const stream = new Blob([text]).stream().pipeThrough(new CompressionStream("deflate"));
  const bytes = new Uint8Array(await new Response(stream).arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

export async function unpack(packed: string): Promise<string> {
  try {
    const binary = atob(packed.replaceAll("-", "+").replaceAll("_", "/"));
    const stream = new Blob([Uint8Array.from(binary, (char) => char.charCodeAt(0))])
      .stream()
      .pipeThrough(new DecompressionStream("deflate"))
      .pipeThrough(atMost(MAX_BYTES));
    return await new Response(stream).text();
  } catch (cause) {
    const advice = "It may have been cut short when it was copied; ask for it again.";
    throw new Error(`This link is damaged. ${advice}`, { cause });
  }
}

function atMost(limit: number): TransformStream<Uint8Array, Uint8Array> {
  let total = 0;
  return new TransformStream({
    transform(chunk, controller) {
      total += chunk.length;
      if (total > limit) throw new RangeError(`more than ${limit} bytes`);
      controller.enqueue(chunk);
    },
  });
}
