import { deflateSync } from "node:zlib";

/** The part of a link that holds this text, made without the engine. */
export function pack(text: string): string {
  return deflateSync(text).toString("base64url");
}
