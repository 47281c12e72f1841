import { createGzip } from "node:zlib";
import { Header } from "tar/header";
import { Pax } from "tar/pax";
import { type Member, memberChunks, readBuffer } from "./member.ts";
import { BLOCK } from "./tar-source.ts";
import { throughZlib, ZLIB_OPTIONS } from "./through-zlib.ts";
import { WriteBuffer } from "./write-buffer.ts";

const ZEROS = Buffer.alloc(2 * BLOCK);
const TYPES = { file: "File", folder: "Directory", link: "SymbolicLink" } as const;
const FIXED_TIME = new Date(Date.UTC(1980, 1, 1));
const GZIP_SYSTEM_OFFSET = 9;
const GZIP_UNIX = 3;

/** A POSIX tar in borrowed chunks, with no owner and one fixed time. */
export async function* writeTar(members: readonly Member[]): AsyncGenerator<Buffer> {
  const output = new WriteBuffer();
  for (const piece of pieces(members)) for (const full of output.add(piece)) yield full;
  yield output.rest();
}

export async function* writeTarGz(members: readonly Member[]): AsyncGenerator<Buffer> {
  let position = 0;
  for await (const chunk of throughZlib(writeTar(members), createGzip(ZLIB_OPTIONS))) {
    // zlib notes which operating system it ran on.
    if (position === 0) chunk[GZIP_SYSTEM_OFFSET] = GZIP_UNIX;
    position += chunk.length;
    yield chunk;
  }
}

function* pieces(members: readonly Member[]): Generator<Buffer> {
  const buffer = readBuffer();
  for (const member of members) {
    const { name, type, size, mode, target: linkpath } = member;
    const path = type === "folder" ? `${name}/` : name;
    const header = new Header({
      path,
      type: TYPES[type],
      size,
      mode,
      linkpath,
      mtime: FIXED_TIME,
      uid: 0,
      gid: 0,
    });
    if (header.encode()) yield new Pax({ path, size, linkpath, mtime: FIXED_TIME }).encode();
    yield header.block as Buffer;
    if (size === 0) continue;
    yield* memberChunks(member, buffer);
    yield ZEROS.subarray(0, (BLOCK - (size % BLOCK)) % BLOCK);
  }
  yield ZEROS;
}
