import { dirname } from "node:path";
import type { ChangeRecord, Entry, LogLine } from "../store/format.ts";
import type { Operation } from "../store/operation.ts";
import { readLog, undoneChanges } from "../store/path-log.ts";
import { readRecord } from "../store/records.ts";

/** The changes to one path. */
export interface PathHistory {
  /** Oldest first. */
  readonly lines: readonly LogLine[];
  readonly undone: ReadonlySet<string>;
}

/** A look at history as it is now. It remembers what it reads, so it is for one question only. */
export class HistoryReader {
  readonly #records = new Map<string, ChangeRecord | undefined>();
  readonly #entries = new Map<string, ReadonlyMap<string, Entry>>();
  readonly #enclosing = new Map<string, readonly LogLine[]>();
  readonly #linesById = new Map<string, ReadonlyMap<string, LogLine>>();
  readonly #paths = new Map<string, PathHistory>();

  constructor(readonly operation: Operation) {}

  async record(id: string): Promise<ChangeRecord | undefined> {
    if (!this.#records.has(id)) this.#records.set(id, await readRecord(this.operation, id));
    return this.#records.get(id);
  }

  /** From the path's own log, and from the lines that stand for all of a folder above it. */
  async of(path: string): Promise<PathHistory> {
    let history = this.#paths.get(path);
    if (history) return history;
    await this.operation.pace();
    const lines = readLog(this.operation.store, path);
    const own = new Set(lines.map(({ id }) => id));
    for (const { id, tool, call, undoes } of this.#linesAbove(path)) {
      const entry = own.has(id) ? undefined : (await this.#entriesOf(id)).get(path);
      if (entry) lines.push({ id, tool, call, undoes, ...entry });
    }
    if (lines.length > own.size) lines.sort((left, right) => (left.id < right.id ? -1 : 1));
    history = { lines, undone: undoneChanges(lines) };
    this.#paths.set(path, history);
    return history;
  }

  /** The line of the change `id` in the log of `path`. */
  async line(path: string, id: string): Promise<LogLine | undefined> {
    const lines =
      this.#linesById.get(path) ??
      new Map((await this.of(path)).lines.map((each) => [each.id, each]));
    this.#linesById.set(path, lines);
    return lines.get(id);
  }

  #linesAbove(path: string): readonly LogLine[] {
    const folder = dirname(path);
    if (folder === path) return [];
    const lines = this.#enclosing.get(folder) ?? [
      ...this.#linesAbove(folder),
      ...readLog(this.operation.store, folder).filter((line) => line.holdsOthers),
    ];
    this.#enclosing.set(folder, lines);
    return lines;
  }

  async #entriesOf(id: string): Promise<ReadonlyMap<string, Entry>> {
    const entries =
      this.#entries.get(id) ??
      new Map((await this.record(id))?.entries.map((each) => [each.path, each]));
    this.#entries.set(id, entries);
    return entries;
  }
}
