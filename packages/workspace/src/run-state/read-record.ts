import { appendFileSync, statSync } from "node:fs";
import { defineState, type RunState } from "@toolrail/core";
import { OpenFile, type Sandbox } from "@toolrail/validators";
import { parseLine } from "@toolrail/validators/state";
import { type FileState, stateAt } from "../disk/file-state.ts";
import { asLine, runFileName } from "../store/run-log.ts";
import { Store } from "../store/store.ts";
import { isCommand } from "./command-history.ts";
import { addSpan, type ReadSpan, WHOLE_FILE } from "./read-spans.ts";

/** One version of a file, and how much of it the run has read. */
export interface SeenVersion {
  readonly hash?: string | undefined;
  /** Stands in for the hash of a file that is too large to have one. */
  readonly stamp?: string | undefined;
  /** None, for a file that the run wrote without reading it. */
  readonly spans: readonly ReadSpan[];
}

/** The last line about a path counts. */
interface ReadLine {
  readonly path: string;
  readonly seen?: SeenVersion | undefined;
}

const records = defineState(() => new ReadRecord());

/** What the run has read so far, in this process and in any other. */
export function readRecordOf(sandbox: Sandbox, state: RunState): ReadRecord {
  const record = state.get(records);
  // Most runs without a name only read, and are never taken up. They leave nothing on the disk.
  if (state.run?.isNamed) record.keepIn(sandbox, state);
  record.catchUp();
  return record;
}

/** Lets a change tell whether it would replace what the run has not seen. Paths are real. */
export class ReadRecord {
  readonly #versions = new Map<string, SeenVersion>();
  #stored: { readonly store: Store; readonly file: string; knownBytes: number } | undefined;

  /** The version that the run last read, or made from one that it had read. */
  read(path: string): SeenVersion | undefined {
    const seen = this.#versions.get(path);
    return seen?.spans.length ? seen : undefined;
  }

  /** Whether the run has read the file, or has itself written what is there. */
  knows(path: string, { stamp }: FileState): boolean {
    return this.read(path) !== undefined || this.#versions.get(path)?.stamp === stamp;
  }

  /** Pages of one version add up. */
  noteRead(path: string, hash: string | undefined, span: ReadSpan): void {
    const stamp = hash === undefined ? stateAt(path)?.stamp : undefined;
    const seen = this.read(path);
    const earlier = seen && (hash ? seen.hash === hash : seen.stamp === stamp) ? seen.spans : [];
    const spans = addSpan(earlier, span);
    if (spans !== earlier) this.#set(path, { hash, stamp, spans });
  }

  /** The run has replaced the whole file, and so knows all of it. */
  noteWritten(path: string, hash: string | undefined): void {
    const spans = this.read(path) ? [WHOLE_FILE] : [];
    this.#set(path, { hash, stamp: stateAt(path)?.stamp, spans });
  }

  /** Follows the run's own change to a version that it had read, which is then no news to it. */
  noteOwnChange(path: string, after: FileState | null): void {
    const spans = this.read(path)?.spans ?? [];
    this.#set(path, after ? { hash: after.hash, stamp: after.stamp, spans } : undefined);
  }

  /** From now on, the record is also kept in the state folder. */
  keepIn({ stateDir, paths }: Sandbox, state: RunState): void {
    if (this.#stored || !state.run || isCommand(state) || paths.policy.data.readOnly === true)
      return;
    const store = new Store(stateDir);
    this.#stored = { store, file: `${store.reads}/${runFileName(state.run)}`, knownBytes: 0 };
    this.#append(Array.from(this.#versions, ([path, seen]) => ({ path, seen })));
  }

  catchUp(): void {
    const stored = this.#stored;
    if (!stored) return;
    const size = sizeOf(stored.file);
    if (size < stored.knownBytes) stored.knownBytes = 0;
    if (size === stored.knownBytes) return;
    const file = new OpenFile(stored.file, stored.file);
    try {
      const bytes = file.read(stored.knownBytes, size);
      stored.knownBytes += bytes.lastIndexOf("\n") + 1;
      for (const text of bytes.toString().split("\n")) this.#apply(parseLine(text));
    } finally {
      file.close();
    }
  }

  #set(path: string, seen: SeenVersion | undefined): void {
    this.#apply({ path, seen });
    this.#append([{ path, seen }]);
  }

  #apply(line: ReadLine | undefined): void {
    if (line?.seen) this.#versions.set(line.path, line.seen);
    else if (line) this.#versions.delete(line.path);
  }

  #append(lines: readonly ReadLine[]): void {
    const stored = this.#stored;
    if (!stored || lines.length === 0) return;
    const bytes = Buffer.from(lines.map(asLine).join(""));
    try {
      stored.store.write(() => appendFileSync(stored.file, bytes, { mode: 0o600 }));
    } catch {
      // Reading does not depend on the state folder, and this process still has the record.
      return;
    }
    // Unless another process has added lines too, there is nothing to catch up on.
    if (sizeOf(stored.file) === stored.knownBytes + bytes.length) stored.knownBytes += bytes.length;
  }
}

function sizeOf(file: string): number {
  try {
    return statSync(file, { throwIfNoEntry: false })?.size ?? 0;
  } catch {
    return 0;
  }
}
