import { declaredEncoding } from "@toolrail/codecs/text";
import {
  hashOf,
  readParts,
  type Snapshot,
  slice,
  snapshotOf,
  withParts,
} from "../diff/snapshot.ts";
import { stateAt } from "../disk/file-state.ts";
import { type Delta, readDeltas } from "../store/deltas.ts";
import type { LogLine } from "../store/format.ts";
import type { Operation } from "../store/operation.ts";
import { backupFile } from "../store/records.ts";
import type { RunEdit } from "./take-back.ts";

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

  /** An append as an edit of the file's last lines, which stand in for all of it in a merge. */
  async appendAsEdit(line: LogLine, now: Snapshot): Promise<RunEdit | undefined> {
    const delta = this.delta(line);
    if (!delta || !line.before || !now.parts) return undefined;
    const { head, middle } = delta;
    const start = Buffer.concat([...readParts(this.operation, slice(now.parts, 0, 4))]);
    const encoding = head > 0 ? await declaredEncoding(start, undefined) : undefined;
    const bom = encoding?.bom ?? Buffer.alloc(0);
    // The last lines may begin in the middle of a UTF-8 character.
    const mayBeCut = head > 0 && (encoding?.name ?? "utf-8") === "utf-8";
    const skipped = mayBeCut ? middle.findIndex((byte) => (byte & 0xc0) !== 0x80) : 0;
    return {
      found: withParts(now, [bom, middle.subarray(skipped, line.before.size - head)]),
      left: withParts(now, [bom, middle.subarray(skipped)]),
    };
  }
}
