import { Pacer, type ToolContext } from "@toolrail/core";
import type { OpenFile } from "@toolrail/validators";
import {
  type ArchiveEntry,
  type ArchiveFormat,
  asArchiveError,
  TAR_MAGIC,
  TAR_MAGIC_OFFSET,
  unsupportedArchive,
} from "./archive-entry.ts";
import type { Budget } from "./budget.ts";
import { zipStart } from "./zip-start.ts";

const OTHER_FORMATS: readonly (readonly [name: string, signature: RegExp])[] = [
  ["bzip2", /^425a683.314159/],
  ["xz", /^fd377a585a00/],
  ["zstd", /^28b52ffd/],
  ["7z", /^377abcaf271c/],
  ["rar", /^526172211a07/],
];

/** By content, not by name: a .jar, a .docx or a misnamed download is read like any other. */
export function detectFormat(file: OpenFile): ArchiveFormat {
  const start = file.read(0, 8).toString("hex");
  if (/^504b(?:0304|0506)/.test(start)) return "zip";
  if (start.startsWith("1f8b")) return "tar.gz";
  const [other] = OTHER_FORMATS.find(([, signature]) => signature.test(start)) ?? [];
  if (other)
    throw unsupportedArchive(file.path, `is in the ${other} format, which is not supported`);
  // A zip may follow a program that unpacks it. One inside a tar is only a member.
  const isTar = file.read(TAR_MAGIC_OFFSET, TAR_MAGIC.length).toString() === TAR_MAGIC;
  return isTar || zipStart(file) === undefined ? "tar" : "zip";
}

/** The entries in their stored order, each counted against `budget` before it is given out. */
export async function* readArchive(
  file: OpenFile,
  budget: Budget,
  context: ToolContext,
): AsyncGenerator<ArchiveEntry> {
  const format = detectFormat(file);
  const pacer = new Pacer(context.signal);
  const entries =
    format === "zip"
      ? (await import("./read-zip.ts")).readZip(file, budget, context)
      : (await import("./read-tar.ts")).readTar(file, format === "tar.gz", budget, context.signal);
  try {
    for await (const entry of entries) {
      yield entry;
      if (pacer.due) await pacer.pause();
    }
  } catch (cause) {
    throw asArchiveError(cause, file.path);
  }
}
