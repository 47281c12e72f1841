import { forEach, splitLines } from "@toolrail/codecs/diff";
import { isBinary } from "@toolrail/validators";
import { type Change, effectStands } from "@toolrail/workspace/tools";
import type { Replacement } from "../edit/text/narrow.ts";
import { TextFile } from "../edit/text/text-file.ts";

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
): Promise<readonly Replacement[]> {
  const { text, pacer } = file;
  let earlier: { before: Buffer; after: Buffer } | undefined;
  const wasApplied = await effectStands(
    change.operation,
    realPath,
    call,
    () => file.bytes,
    async (before, after) => {
      earlier = { before, after };
      return true;
    },
  );
  if (!wasApplied) return replacements;
  // It is asked only about a file that has changed since.
  if (!earlier) return [];
  if (earlier.before.equals(file.bytes) || isBinary(earlier.after)) return replacements;

  const left = (await TextFile.decode(file.path, earlier.after, file.encoding.name, pacer)).text;
  const linesLeft = new Set<string>();
  await forEach(await splitLines(left.slice(), pacer, left.lineBreak), pacer, (line) =>
    linesLeft.add(line.trimEnd()),
  );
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
