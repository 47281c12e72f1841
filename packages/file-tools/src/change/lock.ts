import { existsSync, writeFileSync } from "node:fs";
import { newChangeId } from "../history/format.ts";
import {
  parseStored,
  readStored,
  removeStored,
  type Store,
  writeToStore,
} from "../history/store.ts";
import { isGone } from "./owner.ts";
import { overlap } from "./path-nesting.ts";
import { keepFresh, listPending, type PendingFile, pendingFile } from "./pending.ts";

export interface Attempt {
  /** A living holder of, or claimant to, some of the same paths. */
  readonly rival: PendingFile | undefined;
  /** What dead processes left behind. */
  readonly orphans: readonly PendingFile[];
}

/**
 * A lock across processes on any number of paths, and on all that lies below them.
 *
 * Each claimant first writes its paths to a file of its own, and then reads the others' files. Of
 * two rivals, at least one therefore sees the other, and the younger withdraws. As nobody takes
 * over anybody's file, removing a dead owner's cannot hit a living one's.
 */
export class Lock {
  readonly #file: string;
  #heartbeat: NodeJS.Timeout | undefined;

  constructor(
    private readonly store: Store,
    private readonly id: string,
    private readonly paths: readonly string[],
  ) {
    this.#file = pendingFile(store, id, "lock");
  }

  /** The lock is held if there is no rival. Otherwise try again, or release it. */
  attempt(): Attempt {
    if (!this.isClaimed) this.#claim();
    const orphans: PendingFile[] = [];
    let rival: PendingFile | undefined;
    for (const other of listPending(this.store)) {
      if (other.id === this.id) continue;
      if (isGone(other.owner, other.file)) orphans.push(other);
      else if ((!rival || other.id < rival.id) && this.#competesWith(other)) rival = other;
    }
    if (rival && rival.id < this.id) this.release();
    return { rival, orphans };
  }

  /** False also after another machine took this process for dead. */
  get isClaimed(): boolean {
    return this.#heartbeat !== undefined && existsSync(this.#file);
  }

  release(): void {
    if (!this.#heartbeat) return;
    clearInterval(this.#heartbeat);
    this.#heartbeat = undefined;
    removeStored(this.store, this.#file);
  }

  #claim(): void {
    this.#heartbeat ??= keepFresh(this.#file);
    writeToStore(this.store, () => writeFileSync(this.#file, JSON.stringify(this.paths)));
  }

  /** The owner of a half-written claim has yet to look around, and will then see this one. */
  #competesWith({ kind, file }: PendingFile): boolean {
    if (kind !== "lock") return false;
    return overlap(this.paths, parseStored<string[]>(readStored(this.store, file)) ?? []);
  }
}

/** Does `work` under a lock if that can be had at once, and tells whether it did. */
export async function withFreeLock(
  store: Store,
  paths: readonly string[],
  work: () => Promise<void>,
): Promise<boolean> {
  const lock = new Lock(store, newChangeId(), paths);
  try {
    if (lock.attempt().rival) return false;
    await work();
    return true;
  } finally {
    lock.release();
  }
}
