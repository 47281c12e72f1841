import { splitLines } from "@toolrail/codecs/diff";
import type { Pacer } from "@toolrail/core";
import { isBinary } from "@toolrail/validators";
import { type CallIdentity, type Change, callHash, effectStands } from "@toolrail/workspace/tools";
import { survives } from "./diff/survives.ts";
import { TextFile } from "./text/text-file.ts";

/** `expectedHash` is part of the key, so the same edit with a fresh hash is no retry. */
export function repeatKeyOf(call: readonly unknown[], expectedHash: string | undefined): unknown {
  return expectedHash === undefined ? call : [...call, expectedHash.toLowerCase()];
}

/**
 * Tells for a path whether this same call has changed it before, and what it did is still there.
 * Other changes may have come since, as when two parallel calls are both sent again.
 */
export function alreadyApplied(
  change: Change,
  request: CallIdentity & { expectedHash: string | undefined },
  encoding: string | undefined,
  pacer: Pacer,
): (realPath: string) => Promise<boolean> {
  const linesOf = async (bytes: Buffer): Promise<string[]> => {
    const { text } = await TextFile.decode("", bytes, encoding, pacer);
    const { lineBreak, length } = text;
    // The last line gets an ending, so that it still compares equal after lines are appended.
    const isEnded = length === 0 || text.slice(length - 1) === lineBreak;
    const ending = isEnded ? "" : (text.endingOf(text.lineCount) ?? "\n");
    return splitLines(text.slice() + ending, pacer, lineBreak);
  };
  const isKept = async (before: Buffer, after: Buffer, now: Buffer): Promise<boolean> => {
    if (before.equals(after) || after.equals(now)) return true;
    if (encoding === undefined && [before, after, now].some(isBinary)) return false;
    return survives(await linesOf(before), await linesOf(after), await linesOf(now), pacer);
  };
  let call: string | undefined;
  return async (realPath) => {
    if (request.expectedHash !== undefined) return false;
    if (pacer.due) await pacer.pause();
    call ??= callHash(request);
    return effectStands(change.operation, realPath, call, () => change.read(realPath), isKept);
  };
}
