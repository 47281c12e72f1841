import { declaredEncoding, UTF8 } from "@toolrail/codecs/text";
import { bytesOf, hashOf, type Snapshot, slice, snapshotOf, withParts } from "../diff/snapshot.ts";
import { stateAt } from "../disk/file-state.ts";
import { type Delta, readDeltas } from "../store/deltas.ts";
import type { LogLine } from "../store/format.ts";
import type { Operation } from "../store/operation.ts";
import { backupFile } from "../store/records.ts";
import type { RunEdit } from "./take-back.ts";

const ANCHOR_BYTES = 128;

/** The content that history has for the two sides of a change. */
export class StoredContent {
  /** Changes are gone through one at a time, and one change's deltas may be large. */
  #latest: { readonly id: string; readonly deltas: Map<string, Delta> } | undefined;

  constructor(private readonly operation: Operation) {}

  /** For a truncation, only what was cut off. */
  before({ before, after, backup, kind }: LogLine): Snapshot | null {
    if (!before) return null;
    const size = before.size - (kind === "truncate" ? (after?.size ?? 0) : 0);
    const file = backup && backupFile(this.operation.store, backup);
    return snapshotOf({ ...before, size }, file && stateAt(file)?.size === size ? file : undefined);
  }

  async after(line: LogLine): Promise<Snapshot | null> {
    if (!line.after) return null;
    const lost = { state: line.after };
    const delta = this.delta(line);
    if (!delta) return lost;
    const { head, middle, tail } = delta;
    const old = this.before(line)?.parts ?? [];
    const parts = [...slice(old, 0, head), middle, ...slice(old, (line.before?.size ?? 0) - tail)];
    const rebuilt = withParts(lost, parts);
    const { size, hash } = line.after;
    const isRight =
      rebuilt.state.size === size && (!hash || (await hashOf(this.operation, rebuilt)) === hash);
    return isRight ? { state: line.after, parts } : lost;
  }

  delta({ id, path }: LogLine): Delta | undefined {
    if (this.#latest?.id !== id)
      this.#latest = { id, deltas: readDeltas(this.operation.store, id) };
    return this.#latest.deltas.get(path);
  }

  /**
   * An append as an edit. History has only the file's last lines, so the rest is taken from `now`.
   * Without that, a merge could take those lines for similar ones further up.
   */
  async appendAsEdit(line: LogLine, now: Snapshot): Promise<RunEdit | undefined> {
    const delta = this.delta(line);
    const bytes = bytesOf(this.operation, now);
    if (!delta || !line.before || !bytes) return undefined;
    const { head, middle } = delta;
    const context = middle.subarray(0, line.before.size - head);
    const old = head > 0 ? await withStartOf(bytes, context) : [context];
    return {
      found: withParts(now, old),
      left: withParts(now, [...old, middle.subarray(context.length)]),
    };
  }
}

/** `file` up to the first piece of `end` that stands in it once, and `end` from there on. */
async function withStartOf(file: Buffer, end: Buffer): Promise<Buffer[]> {
  for (let from = 0; from + ANCHOR_BYTES <= end.length; from += ANCHOR_BYTES) {
    const anchor = end.subarray(from, from + ANCHOR_BYTES);
    const at = file.indexOf(anchor);
    if (at >= 0 && !file.includes(anchor, at + 1))
      return [file.subarray(0, at), end.subarray(from)];
  }
  const { bom, name } = (await declaredEncoding(file, undefined)) ?? UTF8;
  // It may begin in the middle of a UTF-8 character.
  const skipped = name === "utf-8" ? end.findIndex((byte) => (byte & 0xc0) !== 0x80) : 0;
  return [bom, end.subarray(skipped)];
}
