import { dirname } from "node:path";
import { readRecord } from "./change-record.ts";
import { readLog } from "./file-log.ts";
import type { ChangeRecord, Entry, LogLine } from "./format.ts";
import type { Store } from "./store.ts";

/** A look at history as it is now. It remembers what it reads, so it is for one question only. */
export class HistoryReader {
  readonly #records = new Map<string, ChangeRecord | undefined>();
  readonly #entries = new Map<string, ReadonlyMap<string, Entry>>();
  readonly #enclosing = new Map<string, readonly LogLine[]>();

  constructor(private readonly store: Store) {}

  record(id: string): ChangeRecord | undefined {
    if (!this.#records.has(id)) this.#records.set(id, readRecord(this.store, id));
    return this.#records.get(id);
  }

  /** The changes to a path, oldest first: its own log, and what those of its folders stand for. */
  linesOf(path: string): LogLine[] {
    const own = readLog(this.store, path);
    const inherited = this.#linesAbove(path).flatMap(({ id, tool, call, undoes }) => {
      const entry = this.#entriesOf(id).get(path);
      return entry && !own.some((line) => line.id === id)
        ? { id, tool, call, undoes, ...entry }
        : [];
    });
    if (inherited.length === 0) return own;
    return [...own, ...inherited].sort((left, right) => (left.id < right.id ? -1 : 1));
  }

  #linesAbove(path: string): readonly LogLine[] {
    const folder = dirname(path);
    if (folder === path) return [];
    const lines = this.#enclosing.get(folder) ?? [
      ...this.#linesAbove(folder),
      ...readLog(this.store, folder).filter((line) => line.holdsOthers),
    ];
    this.#enclosing.set(folder, lines);
    return lines;
  }

  #entriesOf(id: string): ReadonlyMap<string, Entry> {
    const entries =
      this.#entries.get(id) ?? new Map(this.record(id)?.entries.map((each) => [each.path, each]));
    this.#entries.set(id, entries);
    return entries;
  }
}
