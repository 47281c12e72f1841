import { closeSync, existsSync, openSync, renameSync, utimes, writeFileSync } from "node:fs";
import { LEASE_MS, NOBODY, thisOwner } from "./owner.ts";
import { pendingPath } from "./pending.ts";
import type { StateFolder } from "./state-folder.ts";

/** This process's file in `pending/`, by which it locks `paths` and all that lies below them. */
export class LockFile {
  #isLock = false;
  #open: { descriptor: number; heartbeat: NodeJS.Timeout } | undefined;

  /** Of two that want the same paths, the lower `id` goes first. */
  constructor(
    readonly state: StateFolder,
    readonly id: string,
    readonly paths: readonly string[],
  ) {}

  get file(): string {
    return this.#pathAs(this.#isLock);
  }

  get isOpen(): boolean {
    return this.#open !== undefined;
  }

  /** False also once another machine has taken this process for dead. */
  get isHeld(): boolean {
    return this.#isLock && existsSync(this.file);
  }

  /** Shows other processes that it wants the paths. `tryLock` decides whether it has them. */
  request(): void {
    if (this.isHeld) return;
    if (this.#open) this.state.write(() => renameSync(this.#pathAs(false), this.#pathAs(true)));
    this.#isLock = true;
    this.descriptor();
  }

  withdraw(): void {
    if (this.#isLock) this.state.unlessMissing(() => renameSync(this.file, this.#pathAs(false)));
    this.#isLock = false;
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
    this.state.remove(this.file);
  }

  /** Releases the paths, and leaves the file for the next process to recover. */
  abandon(): void {
    const orphan = pendingPath(this.state, { id: this.id, owner: NOBODY, isLock: false });
    this.state.unlessMissing(() => renameSync(this.file, orphan));
  }

  protected append(line: object): void {
    const descriptor = this.descriptor();
    this.state.write(() => writeFileSync(descriptor, `${JSON.stringify(line)}\n`));
  }

  protected descriptor(): number {
    if (this.#open) return this.#open.descriptor;
    const descriptor = this.state.write(() => openSync(this.file, "ax", 0o600));
    // Other machines and containers can tell only by this that the owner lives.
    const touch = (): void => utimes(this.file, new Date(), new Date(), () => {});
    this.#open = { descriptor, heartbeat: setInterval(touch, LEASE_MS / 8).unref() };
    this.append({ paths: this.paths });
    return descriptor;
  }

  #pathAs(isLock: boolean): string {
    return pendingPath(this.state, { id: this.id, owner: thisOwner(), isLock });
  }
}
