import { findIndex, map, splitLines } from "@toolrail/codecs/diff";
import { type Pacer, ToolError } from "@toolrail/core";
import { BOM, indentOf, isBlank } from "../edit/lines.ts";
import { invalidPatch, type ParsedPatch } from "./file-patch.ts";
import { parseBeginPatch } from "./parse-begin-patch.ts";
import { parseUnified } from "./parse-unified.ts";

const FIRST_HEADER = /^[ \t]*(?:\*\*\* (Begin Patch|\w+ File:)|diff --git |--- \S|@@)/;

/** Reads a unified diff, a git diff or a `*** Begin Patch` block, with any prose around it. */
export async function parsePatch(
  patch: string,
  strip: number | undefined,
  pacer: Pacer,
): Promise<ParsedPatch> {
  const text = patch.startsWith(BOM) ? patch.slice(1) : patch;
  const lineBreak = text.includes("\n") ? "\n" : "\r";
  const given = await splitLines(text, pacer, lineBreak);
  const isHeader = (index: number): boolean => FIRST_HEADER.test(given[index] as string);
  const first = given[await findIndex(0, given.length, pacer, isHeader)] ?? "";

  // If a header line is indented or ends in CR, the whole patch is: strip that from every line.
  const dropsCr = lineBreak === "\r" || first.endsWith("\r\n");
  const indent = indentOf(first);
  const lines = await map(given, pacer, (whole, index) => {
    let line = indent && whole.startsWith(indent) ? whole.slice(indent.length) : whole;
    if (dropsCr) line = line.replace(/\r\n?$/, "\n");
    if (line.startsWith("[Cut short: ")) {
      const suggestion = "Make the change in smaller patches, or with copy_file.";
      throw invalidPatch(index, "says that it was cut short", suggestion);
    }
    return line.endsWith("\n") ? line : `${line}\n`;
  });

  const isBeginPatch = FIRST_HEADER.exec(first)?.[1] !== undefined;
  const parsed = await (isBeginPatch
    ? parseBeginPatch(lines, pacer)
    : parseUnified(lines, strip, pacer));
  if (parsed.files.length > 0 || isBlank(patch)) return parsed;
  throw new ToolError({
    code: "INVALID_PATCH",
    message: "The patch holds no changes in a known format.",
    suggestion:
      lines.length === 1
        ? "Give the text of the patch, not the name of its file."
        : 'Send a unified diff (diff -u, git diff) or a "*** Begin Patch" block.',
  });
}
