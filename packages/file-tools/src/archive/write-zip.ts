import { constants } from "node:fs";
import { type PassThrough, Readable } from "node:stream";
import { FileToolError } from "@toolrail/validators";
import yazl from "yazl";
import { type Member, memberChunks, readBuffer } from "./member.ts";

const TYPE_BITS = { file: constants.S_IFREG, folder: constants.S_IFDIR, link: constants.S_IFLNK };

/** A zip with no owner and one fixed time. */
export async function* writeZip(members: readonly Member[]): AsyncGenerator<Buffer> {
  const zip = new yazl.ZipFile();
  const output = zip.outputStream as PassThrough;
  const fail = (error: Error): void => void output.destroy(error);
  zip.on("error", fail);
  // A zip holds the local time, so a local date is what comes out the same in every zone.
  const mtime = new Date(1980, 1, 1, 0, 0, 0);
  const buffer = readBuffer();
  let reading: Readable | undefined;

  // Folders go first: queued behind a file, yazl would write them by recursion, without a bound.
  const inOrder = members.toSorted(
    (a, b) => Number(b.type === "folder") - Number(a.type === "folder"),
  );
  for (const member of inOrder) {
    const { name, type, target } = requireZipName(member);
    const options = { mtime, forceDosTimestamp: true, mode: TYPE_BITS[type] | member.mode };
    if (type === "folder") {
      zip.addEmptyDirectory(name, options);
      continue;
    }
    zip.addReadStreamLazy(name, { ...options, compress: member.size > 0 }, (give) => {
      if (output.destroyed) return;
      reading = Readable.from(copies(target ? [target] : memberChunks(member, buffer)), {
        objectMode: false,
      });
      give(null, reading.on("error", fail));
    });
  }
  zip.end();
  try {
    yield* output;
  } finally {
    reading?.destroy();
  }
}

function* copies(chunks: Iterable<Buffer | string>): Generator<Buffer> {
  for (const chunk of chunks) yield Buffer.from(chunk);
}

function requireZipName(member: Member): Member {
  if (!/\\|^[a-z]:/i.test(member.name)) return member;
  throw new FileToolError({
    code: "NOT_REPRESENTABLE",
    message: `A zip cannot hold the name ${member.name}, which it would read as a Windows path.`,
    suggestion: "Make a tar or tar.gz instead, or leave the file out with `exclude`.",
    path: member.name,
  });
}
