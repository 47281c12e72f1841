import type { OpenFile } from "@toolrail/validators";
import { Header } from "tar/header";
import {
  type ArchiveEntry,
  invalidArchive,
  TAR_MAGIC,
  TAR_MAGIC_OFFSET,
  unsupportedArchive,
} from "./archive-entry.ts";
import type { Budget } from "./budget.ts";
import type { ByteReader } from "./byte-reader.ts";
import { type Extension, extend, sparseFileError } from "./tar-extension.ts";
import { BLOCK, gunzipReader, plainReader } from "./tar-source.ts";

const WHOLE_READ_BYTES = 64 * 1024;
const MAX_METADATA_BYTES = 1024 * 1024;
/** Far more than any tar pads its end with. */
const MAX_PADDING_BYTES = 64 * 1024 * 1024;

const ENTRY_TYPES: Partial<Record<Header["type"], ArchiveEntry["type"]>> = {
  File: "file",
  OldFile: "file",
  ContiguousFile: "file",
  Directory: "folder",
  GNUDumpDir: "folder",
  SymbolicLink: "link",
  Link: "hardlink",
};

/** Reads ustar, pax and GNU archives. One that stops before its end marker is refused. */
export async function* readTar(
  file: OpenFile,
  isGzipped: boolean,
  budget: Budget,
  signal: AbortSignal,
): AsyncGenerator<ArchiveEntry> {
  const { path } = file;
  const { reader, close } = isGzipped ? gunzipReader(file, signal) : plainReader(file, signal);
  const cutShort = (): Error => invalidArchive(path, "it ends in the middle");
  const readExactly = async (length: number): Promise<Buffer> => {
    const bytes = await reader.read(length);
    if (bytes.length < length) throw cutShort();
    return bytes;
  };
  async function* streamExactly(length: number): AsyncGenerator<Buffer> {
    for (const end = reader.position + length; reader.position < end; ) {
      const piece = await reader.some(end - reader.position);
      if (piece.length === 0) throw cutShort();
      yield piece;
    }
  }

  try {
    let extension: Extension = {};
    for (;;) {
      const isFirst = reader.position === 0;
      const header = parseHeader(await (isFirst ? reader.read(BLOCK) : readExactly(BLOCK)));
      if (header?.nullBlock) return await checkPadding(reader, isFirst, path);
      if (!header?.cksumValid) {
        if (isFirst) throw notAnArchive(path);
        throw invalidArchive(path, `the header at byte ${reader.position - BLOCK} is not valid`);
      }

      const isMetadata = /Header$|Long|Volume/.test(header.type);
      const size = (isMetadata ? undefined : extension.size) ?? header.size ?? 0;
      if (!Number.isSafeInteger(size) || size < 0 || (isMetadata && size > MAX_METADATA_BYTES)) {
        throw invalidArchive(path, `the entry at byte ${reader.position - BLOCK} has a false size`);
      }
      const next = reader.position + Math.ceil(size / BLOCK) * BLOCK;
      budget.spend(isMetadata ? 0 : 1, isMetadata ? size + BLOCK : size);
      if (isMetadata) {
        extend(extension, header, await readExactly(size), path);
      } else {
        if (header.type === "SparseFile") throw sparseFileError(path);
        const name = extension.path ?? header.path ?? "";
        const type = ENTRY_TYPES[header.type] ?? "other";
        yield {
          name,
          type,
          size,
          mode: header.mode,
          modified: [extension.mtime, header.mtime].find((date) =>
            Number.isFinite(date?.getTime()),
          ),
          target: type.endsWith("link") ? (extension.linkpath ?? header.linkpath) : undefined,
          content: () => (size <= WHOLE_READ_BYTES ? readExactly(size) : streamExactly(size)),
        };
        extension = {};
      }
      await reader.skipTo(next);
    }
  } finally {
    await close();
  }
}

/**
 * A header that was wiped looks like the end, and a disk image like an empty archive. Reading on
 * also reaches gzip's checksum.
 */
async function checkPadding(reader: ByteReader, isEmpty: boolean, path: string): Promise<void> {
  const end = reader.position - BLOCK;
  while (reader.position < end + MAX_PADDING_BYTES) {
    const blocks = await reader.read(WHOLE_READ_BYTES);
    if (blocks.length === 0) return;
    for (let at = TAR_MAGIC_OFFSET; at < blocks.length; at += BLOCK) {
      if (blocks.toString("latin1", at, at + TAR_MAGIC.length) !== TAR_MAGIC) continue;
      throw invalidArchive(path, `more entries follow its end marker at byte ${end}`);
    }
    if (isEmpty && blocks.some((byte) => byte !== 0)) throw notAnArchive(path);
  }
}

function notAnArchive(path: string): Error {
  return unsupportedArchive(path, "is not a zip, tar or tar.gz archive");
}

function parseHeader(block: Buffer): Header | undefined {
  try {
    return new Header(block);
  } catch {
    return undefined;
  }
}
