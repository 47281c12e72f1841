import { crc32, createDeflateRaw, deflateRawSync } from "node:zlib";
import { Pacer } from "@toolrail/core";
import { FileToolError } from "@toolrail/validators";
import { type Member, memberChunks, readBuffer } from "./member.ts";
import { throughZlib, ZLIB_OPTIONS } from "./through-zlib.ts";
import { WriteBuffer } from "./write-buffer.ts";
import {
  dataDescriptor,
  directoryRecord,
  endRecords,
  localHeader,
  type Packed,
} from "./zip-records.ts";

/** Smaller files are deflated in one call, which is far cheaper than a stream each. */
const WHOLE_DEFLATE_BYTES = 64 * 1024;

/** A zip in borrowed chunks. yazl would take time with the square of the number of members. */
export async function* writeZip(
  members: readonly Member[],
  signal: AbortSignal,
): AsyncGenerator<Buffer> {
  for (const member of members) requireZipName(member);
  const output = new WriteBuffer();
  const pacer = new Pacer(signal);
  const buffer = readBuffer();
  const directory: Packed[] = [];
  const foldersFirst = members.toSorted(
    (a, b) => Number(b.type === "folder") - Number(a.type === "folder"),
  );
  for (const member of foldersFirst) {
    const packed = { member, offset: output.position, crc: 0, size: 0, packedSize: 0 };
    directory.push(packed);
    yield* output.add(localHeader(member));
    if (pacer.due) await pacer.pause();
    if (member.type === "folder") continue;
    for await (const chunk of packContent(packed, buffer)) {
      packed.packedSize += chunk.length;
      yield* output.add(chunk);
    }
    yield* output.add(dataDescriptor(packed));
  }
  const start = output.position;
  for (const packed of directory) yield* output.add(directoryRecord(packed));
  yield* output.add(endRecords(directory.length, start, output.position));
  yield output.rest();
}

/** Notes the checksum and the size in `packed` as it goes. */
function packContent(packed: Packed, buffer: Buffer): Iterable<Buffer> | AsyncIterable<Buffer> {
  const { member } = packed;
  function* chunks(): Generator<Buffer> {
    const { target } = member;
    for (const chunk of target ? [Buffer.from(target)] : memberChunks(member, buffer)) {
      packed.crc = crc32(chunk, packed.crc);
      packed.size += chunk.length;
      yield chunk;
    }
  }
  if (member.size === 0) return chunks();
  if (member.size > WHOLE_DEFLATE_BYTES)
    return throughZlib(chunks(), createDeflateRaw(ZLIB_OPTIONS));
  return [deflateRawSync(Buffer.concat(Array.from(chunks(), (chunk) => Buffer.from(chunk))))];
}

function requireZipName({ name }: Member): void {
  if (!/\\|^[a-z]:/i.test(name)) return;
  throw new FileToolError({
    code: "NOT_REPRESENTABLE",
    message: `A zip cannot hold the name ${name}, which it would read as a Windows path.`,
    suggestion: "Make a tar or tar.gz instead, or leave the file out with `exclude`.",
    path: name,
  });
}
