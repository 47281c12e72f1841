import { LockFile, parseLine } from "@toolrail/validators/state";
import { flush, flushFolder } from "../disk/flush.ts";
import { newChangeId } from "./change-id.ts";
import type { DiskStep } from "./disk-step.ts";
import type { ChangeRecord } from "./format.ts";
import type { Operation } from "./operation.ts";
import { type RecordLine, recordIn } from "./records.ts";
import type { Store } from "./store.ts";

/** How far a change got: all that is needed to finish it or to roll it back. */
export interface JournalState {
  readonly file: string;
  /** Files to remove in the end, either way. */
  readonly temporaries: string[];
  readonly steps: DiskStep[];
  record?: ChangeRecord | undefined;
  /** Every step was made. */
  landed: boolean;
}

type Line = RecordLine & Partial<Pick<JournalState, "temporaries" | "steps" | "landed">>;

const ITEMS_PER_LINE = 200;

/**
 * A write-ahead log: it says what a change is about to do, for whoever finds it interrupted. The
 * same file is the change's lock and, in the end, its record, because creating files is what a
 * small change spends its time on.
 */
export class Journal extends LockFile implements JournalState {
  readonly temporaries: string[] = [];
  readonly steps: DiskStep[] = [];
  record: ChangeRecord | undefined;
  landed = false;

  constructor(store: Store, paths: readonly string[]) {
    super(store, newChangeId(), paths);
  }

  addTemporary(path: string): void {
    this.append({ temporaries: [path] });
    this.temporaries.push(path);
  }

  async addSteps(operation: Operation, steps: readonly DiskStep[]): Promise<void> {
    for (const batch of batchesOf(steps)) {
      this.append({ steps: batch });
      this.steps.push(...batch);
      await operation.pace();
    }
  }

  async addRecord(operation: Operation, record: ChangeRecord): Promise<void> {
    const { entries, ...header } = record;
    for (const batch of batchesOf(entries)) {
      this.append({ entries: batch });
      await operation.pace();
    }
    this.append({ record: header });
    this.record = record;
  }

  async markLanded(): Promise<void> {
    this.append({ landed: true });
    await this.flush();
  }

  async flush(): Promise<void> {
    try {
      await Promise.all([flush(this.descriptor()), flushFolder(this.state.pending)]);
    } catch (cause) {
      throw this.state.error(cause);
    }
  }
}

/** Nothing, if somebody has recovered that change meanwhile. */
export function readJournal(store: Store, file: string): JournalState | undefined {
  const lines = store
    .read(file)
    ?.split("\n")
    .map((text) => parseLine<Line>(text) ?? {});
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
