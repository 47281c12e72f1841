import { closeSync, existsSync, openSync, renameSync, utimes, writeFileSync } from "node:fs";
import { type RecordLine, recordIn } from "../history/change-record.ts";
import type { ChangeRecord } from "../history/format.ts";
import {
  parseStored,
  readStored,
  removeStored,
  type Store,
  storeError,
  unlessMissing,
  writeToStore,
} from "../history/store.ts";
import { flush, flushFolder } from "./flush.ts";
import { LEASE_MS, NOBODY, thisOwner } from "./owner.ts";
import { pendingFile } from "./pending.ts";
import type { Step } from "./steps.ts";
import type { Workplace } from "./workplace.ts";

/** How far a change got: all that is needed to finish it or to take it back. */
export interface Progress {
  readonly file: string;
  /** Files to remove in the end, either way. */
  readonly temporaries: string[];
  readonly steps: Step[];
  record?: ChangeRecord | undefined;
  /** Every step was made. */
  landed: boolean;
}

type Line = RecordLine & Partial<Pick<Progress, "temporaries" | "steps" | "landed">>;

const ITEMS_PER_LINE = 200;

/**
 * Says what a change is about to do before it does it, for whoever finds it interrupted. The same
 * file is the change's lock and, in the end, its record, because creating files is what a small
 * change spends its time on.
 */
export class Journal implements Progress {
  readonly temporaries: string[] = [];
  readonly steps: Step[] = [];
  record: ChangeRecord | undefined;
  landed = false;
  #isClaim = false;
  #open: { descriptor: number; heartbeat: NodeJS.Timeout } | undefined;

  constructor(
    readonly store: Store,
    readonly id: string,
    readonly paths: readonly string[],
  ) {}

  get file(): string {
    return this.#fileAs(this.#isClaim);
  }

  get isOpen(): boolean {
    return this.#open !== undefined;
  }

  /** False also once another machine has taken this process for dead. */
  get isClaiming(): boolean {
    return this.#isClaim && existsSync(this.file);
  }

  claim(): void {
    if (this.isClaiming) return;
    if (this.#open)
      writeToStore(this.store, () => renameSync(this.#fileAs(false), this.#fileAs(true)));
    this.#isClaim = true;
    this.#descriptor();
  }

  withdraw(): void {
    if (this.#isClaim) unlessMissing(this.store, () => renameSync(this.file, this.#fileAs(false)));
    this.#isClaim = false;
  }

  expectTemporary(path: string): void {
    this.#write({ temporaries: [path] });
    this.temporaries.push(path);
  }

  async expectSteps(place: Workplace, steps: Step[], record?: ChangeRecord): Promise<void> {
    for (const batch of batchesOf(steps)) {
      this.#write({ steps: batch });
      this.steps.push(...batch);
      await place.pace();
    }
    if (!record) return;
    const { entries, ...header } = record;
    for (const batch of batchesOf(entries)) {
      this.#write({ entries: batch });
      await place.pace();
    }
    this.#write({ record: header });
    this.record = record;
  }

  async markLanded(): Promise<void> {
    this.#write({ landed: true });
    await this.flush();
  }

  async flush(): Promise<void> {
    try {
      await Promise.all([flush(this.#descriptor()), flushFolder(this.store.pending)]);
    } catch (cause) {
      throw storeError(this.store, cause);
    }
  }

  /** Stops writing. What becomes of the file is then up to the caller. */
  close(): void {
    if (!this.#open) return;
    clearInterval(this.#open.heartbeat);
    closeSync(this.#open.descriptor);
    this.#open = undefined;
  }

  remove(): void {
    this.close();
    removeStored(this.store, this.file);
  }

  /** Leaves the change for the next one to settle. */
  abandon(): void {
    const orphan = pendingFile(this.store, { id: this.id, owner: NOBODY, isClaim: false });
    unlessMissing(this.store, () => renameSync(this.file, orphan));
  }

  #write(line: Line | { paths: readonly string[] }): void {
    const descriptor = this.#descriptor();
    writeToStore(this.store, () => writeFileSync(descriptor, `${JSON.stringify(line)}\n`));
  }

  #descriptor(): number {
    if (this.#open) return this.#open.descriptor;
    const descriptor = writeToStore(this.store, () => openSync(this.file, "ax", 0o600));
    // Other machines and containers can tell only by this that the owner lives.
    const touch = (): void => utimes(this.file, new Date(), new Date(), () => {});
    this.#open = { descriptor, heartbeat: setInterval(touch, LEASE_MS / 8).unref() };
    this.#write({ paths: this.paths });
    return descriptor;
  }

  #fileAs(isClaim: boolean): string {
    return pendingFile(this.store, { id: this.id, owner: thisOwner(), isClaim });
  }
}

/** Nothing, if somebody has settled that change meanwhile. */
export function readJournal(store: Store, file: string): Progress | undefined {
  const lines = readStored(store, file)
    ?.split("\n")
    .map((text) => parseStored<Line>(text) ?? {});
  return (
    lines && {
      file,
      temporaries: lines.flatMap((line) => line.temporaries ?? []),
      steps: lines.flatMap((line) => line.steps ?? []),
      record: recordIn(lines),
      landed: lines.some((line) => line.landed),
    }
  );
}

function* batchesOf<Item>(items: readonly Item[]): Generator<Item[]> {
  for (let start = 0; start < items.length; start += ITEMS_PER_LINE) {
    yield items.slice(start, start + ITEMS_PER_LINE);
  }
}
