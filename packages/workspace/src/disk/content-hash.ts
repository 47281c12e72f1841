import type { Hash } from "node:crypto";

/** Content in memory, whole or as pieces that follow each other. */
export type Pieces = string | Uint8Array | readonly Uint8Array[];

/** The SHA-256 of a file's bytes, as `sha256sum` prints it: what `expectedHash` takes. */
export function contentHash(content: Pieces): string {
  if (typeof content === "string" || content instanceof Uint8Array) {
    return process.getBuiltinModule("node:crypto").hash("sha256", content);
  }
  return content.reduce((hash, piece) => hash.update(piece), startContentHash()).digest("hex");
}

/** The same hash, for content that arrives over time. */
export function startContentHash(): Hash {
  return process.getBuiltinModule("node:crypto").createHash("sha256");
}

/** 48 bits: a changed file passes for the old one once in 280 trillion times. */
export const SHORT_HASH_DIGITS = 12;

/** What a model is shown of a hash, and the least that `expectedHash` takes. */
export function shortHash(hash: string): string {
  return hash.slice(0, SHORT_HASH_DIGITS);
}
