import { forEach, splitLines } from "@toolrail/codecs/diff";
import { type Change, findEarlierCall } from "@toolrail/workspace/tools";
import type { Replacement } from "../edit/text/narrow.ts";
import { TextFile } from "../edit/text/text-file.ts";

/** This call's replacements in a file that is at `realPath`. */
type Replay = (realPath: string, file: TextFile) => Promise<Replacement[]>;

/**
 * The replacements that this same call has not made before. Where it turned `id` into `user_id`,
 * the file still matches, and a call that is sent again must not make that `user_user_id`. Matches
 * that other changes have brought since are new work.
 */
export async function leftToReplace(
  change: Change,
  call: string,
  realPath: string,
  file: TextFile,
  replacements: readonly Replacement[],
  replay: Replay,
): Promise<readonly Replacement[]> {
  const earlier = await findEarlierCall(change.operation, realPath, call);
  if (!earlier || earlier.backup?.bytes.equals(file.bytes)) return replacements;
  if (earlier.isAsLeft) return [];

  const { text, pacer } = file;
  const linesLeft = new Set<string>();
  if (earlier.backup) {
    // History lacks what the call left if another program wrote next, so it is worked out again.
    const before = await TextFile.decode(file.path, earlier.backup.bytes, undefined, pacer);
    const after = before.draft(Infinity);
    await after.replace(await replay(earlier.backup.path, before));
    const lines = await splitLines(after.slice(), pacer, after.lineBreak);
    await forEach(lines, pacer, (line) => linesLeft.add(line.trimEnd()));
  }
  const due: Replacement[] = [];
  let current = { line: -1, isAsLeft: false };
  await forEach(replacements, pacer, (each) => {
    const line = text.lineAt(each.start);
    if (line !== current.line)
      current = { line, isAsLeft: linesLeft.has(text.line(line).trimEnd()) };
    if (!current.isAsLeft && !liesInItsReplacement(file, each)) due.push(each);
  });
  return due;
}

function liesInItsReplacement(
  { text }: TextFile,
  { start, end, text: added }: Replacement,
): boolean {
  const offset = added.indexOf(text.slice(start, end));
  return offset !== -1 && text.slice(start - offset, start - offset + added.length) === added;
}
