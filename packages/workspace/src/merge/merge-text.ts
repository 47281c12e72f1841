import { isAscii, isUtf8 } from "node:buffer";
import { diffLines, splitLines } from "@toolrail/codecs/diff";
import { declaredEncoding, type TextEncoding, UTF8 } from "@toolrail/codecs/text";
import type { Pacer } from "@toolrail/core";
import { isBinary } from "@toolrail/validators";
import { mergeLines, type Region } from "./merge-lines.ts";

/** Counted from 1, and `end` is the last of them. */
export interface LineRange {
  readonly start: number;
  readonly end: number;
}

export interface MergedText {
  /** With their lines wherever the two conflict. */
  readonly merged: Buffer;
  /** Lines of ours. */
  readonly conflicts: readonly LineRange[];
  /** Ours, with the base's lines wherever the two conflict. */
  withBase(): Buffer;
}

/** One character for each byte, so that no encoding has to be guessed and no byte can be lost. */
interface Text {
  readonly content: string;
  /** What its byte order mark names. UTF-16 and UTF-32 are merged as UTF-8. */
  readonly encoding: TextEncoding;
  readonly charset: "ascii" | "unicode" | "legacy";
  readonly ending: "\n" | "\r\n" | "\r" | "mixed" | undefined;
  readonly lacksFinalNewline: boolean;
}

/**
 * Merges three versions of a file. Its byte order mark, line endings and final newline are merged
 * apart from its lines. Nothing, if one is binary or if merging would mix two encodings.
 */
export async function mergeText(
  versions: readonly [ours: Buffer, base: Buffer, theirs: Buffer],
  pacer: Pacer,
): Promise<MergedText | undefined> {
  const texts = await Promise.all(versions.map(toText));
  const [ours, base, theirs] = texts;
  const charsets = texts.map((text) => text?.charset);
  if (!ours || !base || !theirs || (charsets.includes("unicode") && charsets.includes("legacy")))
    return undefined;

  const isMixed = texts.some((text) => text?.ending === "mixed");
  const linesOf = ({ content, ending = "\n", lacksFinalNewline }: Text): Promise<string[]> => {
    const text = isMixed || ending === "\n" ? content : content.replaceAll(ending, "\n");
    return splitLines(lacksFinalNewline ? `${text}\n` : text, pacer);
  };
  const [ourLines, baseLines] = [await linesOf(ours), await linesOf(base)];
  const regions = await mergeLines(ourLines, baseLines, await linesOf(theirs), pacer);

  const join = (
    pick: (region: Region) => readonly string[],
    { encoding, ending, lacksFinalNewline }: Style,
  ): Buffer => {
    let content = regions.flatMap(pick).join("");
    if (lacksFinalNewline) content = content.slice(0, content.endsWith("\r\n") ? -2 : -1);
    if (!isMixed && ending && ending !== "\n") content = content.replaceAll("\n", ending);
    const bytes = Buffer.from(content, "latin1");
    return Buffer.concat([
      encoding.bom,
      isWide(encoding) ? encoding.encode(bytes.toString()) : bytes,
    ]);
  };
  const style = mergeStyles(ours, base, theirs, ourLines.at(-1) === baseLines.at(-1));
  if (isWide(style.encoding) && charsets.includes("legacy")) return undefined;
  return {
    merged: join((region) => region.merged ?? region.theirs, style),
    conflicts: conflictsIn(regions),
    withBase: () => join((region) => (region.merged ? region.ours : region.base), ours),
  };
}

/** Where lines of an earlier version of a file stand in a later one. */
export async function followLines(
  ranges: readonly LineRange[],
  versions: readonly [earlier: Buffer, later: Buffer],
  pacer: Pacer,
): Promise<readonly LineRange[]> {
  const [earlier, later] = await Promise.all(versions.map(toText));
  if (!earlier || !later) return ranges;
  const [from, to] = [
    await splitLines(earlier.content, pacer),
    await splitLines(later.content, pacer),
  ];
  const changes = await diffLines(from, to, pacer);
  const follow = (line: number): number => {
    const last = changes.findLast(({ oldStart }) => oldStart < line);
    return last ? Math.max(last.newStart + 1, line - last.oldEnd + last.newEnd) : line;
  };
  return ranges.map(({ start, end }) => ({ start: follow(start), end: follow(end) }));
}

type Style = Pick<Text, "encoding" | "ending" | "lacksFinalNewline">;

function mergeStyles(ours: Style, base: Style, theirs: Style, keptLastLine: boolean): Style {
  const keptMark = ours.encoding.bom.equals(base.encoding.bom);
  const keptEnding = !ours.ending || ours.ending === base.ending;
  const keptEnd = keptLastLine && ours.lacksFinalNewline === base.lacksFinalNewline;
  return {
    lacksFinalNewline: (keptEnd ? theirs : ours).lacksFinalNewline,
    encoding: keptMark ? theirs.encoding : ours.encoding,
    ending: keptEnding ? (theirs.ending ?? ours.ending) : ours.ending,
  };
}

function conflictsIn(regions: readonly Region[]): LineRange[] {
  let count = 0;
  return regions.flatMap(({ ours, merged }) => {
    const start = count + 1;
    count += ours.length;
    return merged ? [] : { start, end: Math.max(start, count) };
  });
}

async function toText(file: Buffer): Promise<Text | undefined> {
  if (isBinary(file)) return undefined;
  const encoding = (await declaredEncoding(file, undefined)) ?? UTF8;
  let bytes = file.subarray(encoding.bom.length);
  if (isWide(encoding)) {
    const text = encoding.decode(bytes);
    const converted = Buffer.from(text);
    if (!encoding.encode(converted.toString()).equals(bytes)) return undefined;
    bytes = converted;
  }
  const content = bytes.toString("latin1");
  const charset = isAscii(bytes) ? "ascii" : isUtf8(bytes) ? "unicode" : "legacy";
  const ending = endingOf(content);
  const lacksFinalNewline = content !== "" && !content.endsWith(ending === "\r" ? "\r" : "\n");
  return { content, encoding, charset, ending, lacksFinalNewline };
}

function endingOf(content: string): Text["ending"] {
  if (!content.includes("\n")) return content.includes("\r") ? "\r" : undefined;
  if (!content.includes("\r\n")) return "\n";
  return /(?<!\r)\n/.test(content) ? "mixed" : "\r\n";
}

function isWide({ name }: TextEncoding): boolean {
  return name !== "utf-8";
}
