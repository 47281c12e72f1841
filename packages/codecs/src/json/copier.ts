/** Below this, a loop is quicker than a call into Node. */
export const SHORT_BYTES = 64;
/** How far past `stop` a copier may read: the length of an escaped surrogate pair. */
export const LOOKAHEAD_BYTES = 12;

/** A buffer being filled. It has room to finish a token and an indented line past `limit`. */
export interface Output {
  readonly bytes: Buffer;
  readonly limit: number;
  length: number;
}

/** Rewrites valid JSON piece by piece. */
export interface Copier {
  /** Copies from `start` until it reaches `stop` or `output` is full, and says where it got to. */
  copy(bytes: Buffer, start: number, stop: number, output: Output): number;
}

export const verbatim: Copier = {
  copy(bytes: Buffer, start: number, stop: number, output: Output): number {
    const count = Math.min(stop - start, Math.max(0, output.limit - output.length));
    const { bytes: target, length } = output;
    if (count > SHORT_BYTES) bytes.copy(target, length, start, start + count);
    else for (let at = 0; at < count; at++) target[length + at] = bytes[start + at] as number;
    output.length += count;
    return start + count;
  },
};
