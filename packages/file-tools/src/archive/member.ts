import type { ByteSource } from "@toolrail/core";
import { FileToolError, OpenFile } from "@toolrail/validators";

const WHOLE_READ_BYTES = 256 * 1024;

/** Something to put in an archive. */
export interface Member {
  readonly name: string;
  readonly realPath: string;
  readonly type: "file" | "folder" | "link";
  readonly size: number;
  /** Only the executable bit comes from the disk, so that the umask leaves no trace. */
  readonly mode: number;
  readonly target?: string;
}

/** Exactly the bytes that the member's size announces. */
export function memberContent(member: Member): ByteSource {
  if (member.size > WHOLE_READ_BYTES) return stream(member);
  const file = new OpenFile(member.realPath, member.name);
  try {
    const bytes = file.read(0, member.size);
    requireSize(member, bytes.length);
    return bytes;
  } finally {
    file.close();
  }
}

async function* stream(member: Member): AsyncGenerator<Buffer> {
  const file = new OpenFile(member.realPath, member.name);
  try {
    let size = 0;
    for await (const chunk of file.stream(0, member.size).borrow()) {
      size += chunk.length;
      yield chunk;
    }
    requireSize(member, size);
  } finally {
    file.close();
  }
}

function requireSize({ name, size }: Member, actual: number): void {
  if (actual === size) return;
  throw new FileToolError({
    code: "FILE_CHANGED",
    message: `${name} changed while it was being packed.`,
    suggestion: "Try again when nothing is writing to it, or leave it out with `exclude`.",
    path: name,
  });
}
