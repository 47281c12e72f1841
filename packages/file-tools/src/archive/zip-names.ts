import { isAscii, isUtf8 } from "node:buffer";
import { guessMultiByte } from "@toolrail/codecs/text";
import type { Pacer, ToolContext } from "@toolrail/core";
import yauzl, { type Entry } from "yauzl";

const UTF8_FLAG = 0x800;
const BEYOND_ASCII = /[\x80-\xff]/;

/**
 * Gives the function that names these entries. Info-ZIP and macOS write UTF-8 without saying so.
 * Windows writes its own code page: one of East Asia's, if the names look like it, or else 437.
 */
export async function zipNamer(
  entries: readonly Entry[],
  pacer: Pacer,
  context: ToolContext,
): Promise<(entry: Entry) => string> {
  // Each once, so that a folder does not outweigh all that is in it.
  const legacyParts = new Set<string>();
  for (const entry of entries) {
    if (isFlagged(entry) || isUtf8(entry.fileNameRaw)) continue;
    for (const part of partsBeyondAscii(entry)) legacyParts.add(part);
    if (pacer.due) await pacer.pause();
  }
  const lines = Buffer.from([...legacyParts, ""].join("\n"), "latin1");
  const encoding = legacyParts.size > 0 ? await guessMultiByte(lines) : undefined;

  return (entry) => {
    const { fileNameRaw: raw, extraFields } = entry;
    const nameWith = (flags: number, fields = extraFields): string =>
      yauzl.getFileNameLowLevel(flags, raw, fields, false);
    if (isFlagged(entry) || isAscii(raw)) return nameWith(UTF8_FLAG);
    // A folder's short name may be valid UTF-8 by chance, as GBK's for 目录 is.
    const isInLegacyFolder =
      encoding && partsBeyondAscii(entry).every((part) => legacyParts.has(part));
    if (isUtf8(raw) && !isInLegacyFolder) return nameWith(UTF8_FLAG);

    const inCp437 = nameWith(0);
    const hasUnicodeField = inCp437 !== nameWith(0, []);
    const decoded = hasUnicodeField ? undefined : encoding?.decode(raw);
    if (decoded === undefined || decoded.includes("\uFFFD")) return inCp437;
    context.notice(`The names in the archive were read as ${encoding?.name}, a guess.`);
    // Only now, since the second byte of a character may be that of a backslash.
    return decoded.replaceAll("\\", "/");
  };
}

function isFlagged({ generalPurposeBitFlag }: Entry): boolean {
  return (generalPurposeBitFlag & UTF8_FLAG) !== 0;
}

/** With a character for each byte. */
function partsBeyondAscii({ fileNameRaw }: Entry): string[] {
  const parts = fileNameRaw.toString("latin1").split("/");
  return parts.filter((part) => BEYOND_ASCII.test(part));
}
