import { readFileSync } from "node:fs";
import { parseLine } from "@toolrail/validators/state";
import type { Store } from "./store.ts";

/** The text that a change left: the old file's first `head` bytes, `middle`, its last `tail` bytes. */
export interface Delta {
  readonly head: number;
  readonly middle: Buffer;
  readonly tail: number;
}

interface DeltaHeader {
  readonly path: string;
  readonly head: number;
  readonly length: number;
  readonly tail: number;
}

/** A change's deltas, each a line of JSON and then its `middle`. */
export function deltaFile(store: Store, id: string): string {
  return `${store.changes}/${id}.new`;
}

export function encodeDelta(path: string, { head, middle, tail }: Delta): Buffer {
  const header: DeltaHeader = { path, head, length: middle.length, tail };
  return Buffer.concat([Buffer.from(`${JSON.stringify(header)}\n`), middle]);
}

/** By path. The file is not flushed, so a power cut may have cut it short. */
export function readDeltas(store: Store, id: string): Map<string, Delta> {
  const bytes = store.unlessMissing(() => readFileSync(deltaFile(store, id))) ?? Buffer.alloc(0);
  const deltas = new Map<string, Delta>();
  for (let at = 0; ; ) {
    const start = bytes.indexOf("\n", at) + 1;
    const header = parseLine<DeltaHeader>(bytes.toString("utf8", at, start));
    if (!header || start + header.length > bytes.length) return deltas;
    at = start + header.length;
    deltas.set(header.path, { ...header, middle: bytes.subarray(start, at) });
  }
}
