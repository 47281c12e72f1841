import { declaredEncoding, decodeText } from "@toolrail/codecs/text";
import {
  BINARY_SAMPLE_BYTES,
  binaryFileError,
  FileToolError,
  isBinary,
} from "@toolrail/validators";
import type { WriteTarget } from "@toolrail/workspace/tools";
import { hashOfFile } from "@toolrail/workspace/tools";
import {
  closingLineAtEnd,
  closingLineError,
  closingLinesWithHash,
  lineNumbersError,
} from "../read/closing-line.ts";
import { fileTypeOf } from "../read/file-type.ts";
import { hasNumberedLine, looksNumbered } from "../read/line-numbers.ts";
import { isPlaceholder } from "./is-placeholder.ts";

/** More than a model writes at once. Of longer text, only the start and the end are looked at. */
export const MAX_CHECKED_BYTES: number = 1024 * 1024;
const MAX_COMPARED_BYTES = 2 * MAX_CHECKED_BYTES;
const PROSE = /\.(?:md|mdx|markdown|rst|adoc|txt)$/i;
/** In these, `...` on its own is syntax: an empty body, or the end of a document. */
const HAS_ELLIPSIS_SYNTAX = /\.(?:pyi?|ya?ml)$/i;
const PDF_START = "%PDF-";
const USE_FORCE = "Set `force` to store it as it is.";

/** Refuses text that would wreck the file, and is most likely not what its writer meant. */
export async function refuseMistakes(
  target: WriteTarget,
  text: string,
  { bytes, isPiped }: { bytes: number; isPiped: boolean },
): Promise<void> {
  if (target.old) await refuseOverBinary(target, text);
  // A pipe may well carry a transcript, or the text of file.read_multiple.
  if (!isPiped) {
    await refuseClosingLineAtEnd(target, text);
    await refuseLineNumbers(target, text);
  }
  if (!target.old || bytes > MAX_CHECKED_BYTES) return;
  await refuseOwnClosingLine(target, text);
  if (!target.append && bytes < target.old.size) await refusePlaceholder(target, text);
}

async function refuseOverBinary(target: WriteTarget, text: string): Promise<void> {
  const { head, append, encoding } = target;
  // A PDF's binary streams may come after pages of text.
  const isPdf = head.toString("latin1", 0, PDF_START.length) === PDF_START;
  if (isPdf ? text.startsWith(PDF_START) : !isBinary(head)) return;
  if (!isPdf) {
    // Such as the output of `find -print0`, over an earlier one.
    if (text.slice(0, BINARY_SAMPLE_BYTES).includes("\0")) return;
    // UTF-16 without a byte order mark is known only by being named.
    const named = /16|32|ucs/i.test(encoding ?? "") && (await declaredEncoding(head, encoding));
    if (named && !named.decode(head).includes("\0")) return;
    // A log has NUL bytes after a crash or a rotation, and is still meant to grow.
    if (append && !(await fileTypeOf(head))) return;
  }
  throw binaryFileError(
    target.shownPath,
    target.old?.size ?? 0,
    `${append ? "Appending" : "Writing"} text would destroy it. Use another name, or give bytes with \`fromBase64\`. Set \`force\` to go ahead anyway.`,
  );
}

async function refuseClosingLineAtEnd(target: WriteTarget, text: string): Promise<void> {
  const line = closingLineAtEnd(text);
  if (!line) return;
  const { old, append, change } = target;
  const isComparable = old && !append && old.size <= change.operation.sandbox.maxReadBytes;
  if (isComparable && (await oldText(target, old.size)).includes(line)) return;
  throw closingLineError(target.shownPath, line, USE_FORCE);
}

async function refuseLineNumbers(target: WriteTarget, text: string): Promise<void> {
  if (!looksNumbered(text)) return;
  // A file that has such lines already may get more.
  if (target.old && hasNumberedLine(await oldText(target, MAX_COMPARED_BYTES))) return;
  throw lineNumbersError(target.shownPath, USE_FORCE);
}

/** Further up, such a line may be a quotation, unless it names this very version of the file. */
async function refuseOwnClosingLine(target: WriteTarget, text: string): Promise<void> {
  const lines = closingLinesWithHash(text);
  const { old, path, change } = target;
  // A read of a larger file gives no hash.
  if (lines.length === 0 || !old || old.size > change.operation.sandbox.maxReadBytes) return;
  const ownHash = await hashOfFile(change.operation, path);
  const own = lines.find(({ hash }) => ownHash.startsWith(hash));
  if (own) throw closingLineError(target.shownPath, own.line, USE_FORCE);
}

async function refusePlaceholder(target: WriteTarget, text: string): Promise<void> {
  const isProse = PROSE.test(target.path);
  const isGap = (line: string): boolean =>
    /^(?:\.{3}|…)$/.test(line)
      ? !HAS_ELLIPSIS_SYNTAX.test(target.path)
      : isPlaceholder(line, { isProse });
  const lines = new Map<string, number>();
  const placeholders = new Set<string>();
  let isSample = false;
  await forEachLine(target, text, (line) => {
    lines.set(line, (lines.get(line) ?? 0) + 1);
    // A sample of code in a document leaves things out on purpose.
    if (isProse && /^(?:```|~~~)/.test(line)) isSample = !isSample;
    else if (!isSample && isGap(line)) placeholders.add(line);
  });
  if (placeholders.size === 0) return;

  const chars = { kept: 0, lost: 0 };
  await forEachLine(target, await oldText(target, MAX_COMPARED_BYTES), (line) => {
    const left = lines.get(line) ?? 0;
    if (left > 0) lines.set(line, left - 1);
    chars[left > 0 ? "kept" : "lost"] += line.length;
    placeholders.delete(line);
  });
  const [placeholder] = placeholders;
  if (placeholder === undefined || chars.lost <= chars.kept) return;
  throw new FileToolError({
    code: "SUSPECT_CONTENT",
    message: `The line ${JSON.stringify(placeholder)} stands for content that was left out, so most of ${target.shownPath} would be lost.`,
    suggestion: `Give the whole content, or use edit_file. ${USE_FORCE}`,
    path: target.shownPath,
  });
}

/** The lines that are not blank, trimmed. */
async function forEachLine(
  { change }: WriteTarget,
  text: string,
  use: (line: string) => void,
): Promise<void> {
  for (const [line] of text.matchAll(/\S.*/g)) {
    use(line.trimEnd());
    const pause = change.operation.pace();
    if (pause) await pause;
  }
}

async function oldText(target: WriteTarget, maxBytes: number): Promise<string> {
  return (await decodeText(target.readStart(maxBytes))).text;
}
