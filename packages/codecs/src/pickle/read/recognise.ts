import { ToolError, toBuffer } from "@toolrail/core";
import { Opcode } from "../format/opcodes.ts";

// Protocols 0 and 1 have no header, but Python memoises the first object under the index 0.
const OLD_PICKLE =
  /^(?:[(V\]}Xc].*?(?:[\ndlt]p0\n|q\0)|(?:[ILF][\w.+-]+\n|K.|M..|J.{4}|G.{8}|N)\.$)/s;

/**
 * ```ts
 * isPickle(Uint8Array.of(0x80, 4)); // true
 * ```
 * Whether `head`, two bytes or more, starts a pickle of protocol 2 to 5.
 */
export function isPickle(head: Uint8Array): boolean {
  const [opcode, protocol = 0] = head;
  return opcode === Opcode.PROTO && protocol >= 2 && protocol <= 5;
}

/**
 * ```ts
 * if (isOldPickle(head)) throw oldPickleError();
 * ```
 * Whether `head` looks like protocol 0 or 1. It is a guess, fit only to explain a failure.
 */
export function isOldPickle(head: Uint8Array): boolean {
  return OLD_PICKLE.test(toBuffer(head).toString("latin1", 0, 1024));
}

export function oldPickleError(): ToolError {
  return new ToolError({
    code: "INVALID_PICKLE",
    message: "The input looks like a pickle of protocol 0 or 1; only protocols 2 to 5 are read.",
    suggestion: "Write it with pickle.dumps(value, protocol=4).",
  });
}
