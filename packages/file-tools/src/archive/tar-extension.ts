import type { Header } from "tar/header";
import { invalidArchive, unsupportedArchive } from "./archive-entry.ts";

/** What the headers before an entry say about it, where its own header has no room. */
export interface Extension {
  path?: string;
  linkpath?: string;
  size?: number;
  mtime?: Date;
}

/** Adds what one GNU or pax header says to `extension`. `path` is the archive's. */
export function extend(extension: Extension, { type }: Header, body: Buffer, path: string): void {
  if (type.includes("Long")) {
    extension[type === "NextFileHasLongLinkpath" ? "linkpath" : "path"] = body
      .toString()
      .replace(/\0.*/s, "");
  } else if (type === "ExtendedHeader" || type === "OldExtendedHeader") {
    for (const [key, value] of paxRecords(body, path)) {
      if (key.startsWith("GNU.sparse.")) throw sparseFileError(path);
      if (key === "path" || key === "linkpath") extension[key] = value;
      if (key === "size") extension.size = Number(value);
      if (key === "mtime") extension.mtime = new Date(Number(value) * 1000);
    }
  }
}

export function sparseFileError(path: string): Error {
  return unsupportedArchive(path, "holds a sparse file");
}

/** Each is "LENGTH KEY=VALUE\n". The library's parser splits at line breaks, which names may hold. */
function* paxRecords(body: Buffer, path: string): Generator<[key: string, value: string]> {
  for (let start = 0; start < body.length && body[start] !== 0; ) {
    const length = Number.parseInt(body.toString("latin1", start, start + 10), 10);
    const [, key, value] =
      /^\d+ ([^=]+)=(.*)\n$/s.exec(body.toString("utf8", start, start + length)) ?? [];
    if (key === undefined || value === undefined)
      throw invalidArchive(path, "a pax header is not valid");
    yield [key, value];
    start += length;
  }
}
