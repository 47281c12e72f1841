import { constants } from "node:fs";
import { crc32, createInflateRaw, inflateRawSync } from "node:zlib";
import { type ByteSource, borrowChunks, Pacer, type ToolContext } from "@toolrail/core";
import type { OpenFile } from "@toolrail/validators";
import yauzl, { type Entry, type ZipFile } from "yauzl";
import {
  type ArchiveEntry,
  asArchiveError,
  invalidArchive,
  unsupportedArchive,
} from "./archive-entry.ts";
import type { Budget } from "./budget.ts";
import { throughZlib, ZLIB_OPTIONS } from "./through-zlib.ts";
import { zipNamer } from "./zip-names.ts";
import { zipStart } from "./zip-start.ts";

/** Smaller entries are inflated in one call, which is far cheaper than a stream each. */
const WHOLE_READ_BYTES = 1024 * 1024;
const MAX_LINK_BYTES = 4096;
/** The systems whose attributes hold a Unix mode: Unix and macOS. */
const SYSTEMS_WITH_MODES = [3, 19];

/** Reads the central directory first, so an archive past a limit is refused before any unpacking. */
export async function* readZip(
  file: OpenFile,
  budget: Budget,
  context: ToolContext,
): AsyncGenerator<ArchiveEntry> {
  const { signal } = context;
  const pacer = new Pacer(signal);
  const start = zipStart(file) ?? 0;
  const options = { decodeStrings: false, autoClose: false };
  const zip = await yauzl.fromRandomAccessReaderPromise(
    new FileReader(file, start),
    file.stats.size - start,
    options,
  );
  budget.spend(zip.entryCount, 0);
  const entries: Entry[] = [];
  for await (const entry of zip.eachEntry()) {
    budget.spend(0, entry.uncompressedSize);
    entries.push(entry);
    if (pacer.due) await pacer.pause();
  }
  const nameOf = await zipNamer(entries, pacer, context);

  for (const entry of entries) {
    const name = nameOf(entry);
    const hasMode = SYSTEMS_WITH_MODES.includes(entry.versionMadeBy >> 8);
    const mode = (hasMode && entry.externalFileAttributes >>> 16) || undefined;
    const size = entry.uncompressedSize;
    const typeBits = (mode ?? 0) & constants.S_IFMT;
    const isLink = typeBits === constants.S_IFLNK;
    const isFolder = name.endsWith("/") || (typeBits === constants.S_IFDIR && size === 0);
    const content = (): Promise<ByteSource> => contentOf({ file, zip, start }, entry, name, signal);
    if (isLink && Math.max(size, entry.compressedSize) > MAX_LINK_BYTES) {
      throw invalidArchive(file.path, `the link ${name} is too long`);
    }
    yield {
      name,
      type: isFolder ? "folder" : isLink ? "link" : "file",
      size: isLink ? 0 : size,
      mode,
      // Most zips hold a local time without its zone. Reading it as UTC is the same everywhere.
      modified: entry.getLastModDate({ timezone: "UTC" }),
      target: isLink ? String(await content()) : undefined,
      content,
    };
  }
}

/** Checks the size and the checksum, of which yauzl checks only the first. */
async function contentOf(
  { file, zip, start }: { file: OpenFile; zip: ZipFile; start: number },
  entry: Entry,
  name: string,
  signal: AbortSignal,
): Promise<ByteSource> {
  if (!entry.canDecodeFileData()) {
    const how = entry.isEncrypted() ? "encrypted" : `packed with method ${entry.compressionMethod}`;
    throw unsupportedArchive(file.path, `holds ${name}, which is ${how}`);
  }
  const { compressedSize, uncompressedSize } = entry;
  const isDeflated = entry.compressionMethod !== 0 && compressedSize > 0;
  const corrupt = (): Error =>
    invalidArchive(file.path, `${name} does not match its size or checksum`);

  async function* stream(position: number): AsyncGenerator<Buffer> {
    const stored = borrowChunks(file.stream(position, position + compressedSize), signal);
    let size = 0;
    let checksum = 0;
    try {
      for await (const chunk of isDeflated
        ? throughZlib(stored, createInflateRaw(ZLIB_OPTIONS))
        : stored) {
        size += chunk.length;
        if (size > uncompressedSize) throw corrupt();
        checksum = crc32(chunk, checksum);
        yield chunk;
      }
    } catch (cause) {
      throw asArchiveError(cause, file.path);
    }
    if (size !== uncompressedSize || checksum !== entry.crc32) throw corrupt();
  }

  try {
    const { fileDataStart } = await zip.readLocalFileHeaderPromise(entry, { minimal: true });
    const position = start + fileDataStart;
    if (Math.max(compressedSize, uncompressedSize) > WHOLE_READ_BYTES) return stream(position);
    const stored = file.read(position, compressedSize);
    const bytes = isDeflated
      ? inflateRawSync(stored, { maxOutputLength: uncompressedSize + 1 })
      : stored;
    if (bytes.length !== uncompressedSize || crc32(bytes) !== entry.crc32) throw corrupt();
    return bytes;
  } catch (cause) {
    throw cause instanceof RangeError ? corrupt() : asArchiveError(cause, file.path);
  }
}

/** Gives yauzl the file that the sandbox opened. Its small reads are quickest in this thread. */
class FileReader extends yauzl.RandomAccessReader {
  constructor(
    private readonly file: OpenFile,
    private readonly start: number,
  ) {
    super();
  }

  override read(
    buffer: Buffer,
    offset: number,
    length: number,
    position: number,
    done: (error: Error | null, bytesRead?: number) => void,
  ): void {
    try {
      process.nextTick(
        done,
        null,
        this.file.read(this.start + position, length).copy(buffer, offset),
      );
    } catch (error) {
      process.nextTick(done, error);
    }
  }
}
