import { ToolError } from "@toolrail/core";
import { BOM, lineBreakOf, splitLines } from "../edit/lines.ts";
import { indentOf } from "../edit/reindent.ts";
import { type FilePatch, invalidPatch } from "./file-patch.ts";
import { parseBeginPatch } from "./parse-begin-patch.ts";
import { parseUnified } from "./parse-unified.ts";

const FIRST_HEADER = /^[ \t]*(?:\*\*\* (Begin Patch|\w+ File:)|diff --git |--- \S|@@)/;

/** Reads a unified diff, a git diff or a `*** Begin Patch` block, with any prose around it. */
export function parsePatch(patch: string, strip?: number): FilePatch[] {
  const text = patch.startsWith(BOM) ? patch.slice(1) : patch;
  let lines = splitLines(lineBreakOf(text) === "\r" ? text.replaceAll("\r", "\n") : text);
  const first = lines.find((line) => FIRST_HEADER.test(line)) ?? "";

  // What was done to a header line was done to the patch as a whole, and is no part of the files.
  if (first.endsWith("\r\n")) lines = lines.map((line) => line.replace(/\r(\n?)$/, "$1"));
  const indent = indentOf(first);
  if (indent)
    lines = lines.map((line) => (line.startsWith(indent) ? line.slice(indent.length) : line));
  if (lines.at(-1)?.endsWith("\n") === false) lines.push(`${lines.pop()}\n`);

  const cut = lines.findIndex((line) => line.startsWith("[Cut short: "));
  if (cut !== -1) {
    throw invalidPatch(
      cut,
      "says that it was cut short",
      "Make the change in smaller patches, or with copy_file.",
    );
  }

  const isBeginPatch = FIRST_HEADER.exec(first)?.[1] !== undefined;
  const files = isBeginPatch ? parseBeginPatch(lines) : parseUnified(lines, strip);
  if (files.length > 0 || patch.trim() === "") return files;
  throw new ToolError({
    code: "INVALID_PATCH",
    message: "The patch holds no changes in a known format.",
    suggestion:
      lines.length === 1
        ? "Give the text of the patch, not the name of its file."
        : 'Send a unified diff (diff -u, git diff) or a "*** Begin Patch" block.',
  });
}
