import type { ChangeReview, RunState } from "@toolrail/core";
import { fileError, foldersAbove } from "@toolrail/validators";
import { type PendingFile, withLock } from "@toolrail/validators/state";
import { callHash, findRepeated } from "../history/find-repeated.ts";
import { nameBackups } from "../landing/back-up.ts";
import { finishChange, rollBackChange } from "../landing/end-change.ts";
import { deltaBytes, needsDeltas } from "../landing/keep-deltas.ts";
import { land } from "../landing/land.ts";
import { recoverOrphans } from "../landing/recover.ts";
import { Change } from "../plan/change.ts";
import { makeRoomForRecord } from "../retention/make-room.ts";
import { dropExpired, freeDiskSpace } from "../retention/retention.ts";
import { isCommand } from "../run-state/command-history.ts";
import { type ReadRecord, readRecordOf } from "../run-state/read-record.ts";
import { isSameRun, nameOf } from "../run-state/run-name.ts";
import { type Staged, Staging } from "../staging/staging.ts";
import { newChangeId } from "../store/change-id.ts";
import type { ChangeRecord, Entry } from "../store/format.ts";
import { Journal } from "../store/journal.ts";
import type { Operation } from "../store/operation.ts";
import { latestLogLine } from "../store/path-log.ts";
import { backupFile } from "../store/records.ts";
import { FORMAT_VERSION } from "../store/store.ts";
import type {
  ChangeContext,
  ChangeOutcome,
  ChangeRequest,
  Incoming,
  Plan,
} from "./change-request.ts";
import { alreadyAppliedError, isAsSeen, requireHash } from "./compare.ts";
import { Postponed, review } from "./review.ts";

const UNCHANGED: ChangeOutcome = { changed: false, repeated: false, backupPath: () => undefined };

/** One try at a change, from its lock to its place in history. */
export class Transaction {
  readonly #journal: Journal;
  readonly #change: Change;
  readonly #reviews: ChangeReview[] = [];
  private readonly state: RunState;

  constructor(
    private readonly operation: Operation,
    private readonly context: ChangeContext,
    private readonly request: ChangeRequest,
    acrossDevices: boolean,
  ) {
    this.state = context.state;
    this.#journal = new Journal(operation.store, request.paths);
    const staging = new Staging(operation, this.#journal, request.undoes);
    this.#change = new Change(operation, staging, request.paths, acrossDevices);
  }

  async run(plan: Plan): Promise<ChangeOutcome> {
    const { operation, request } = this;
    const journal = this.#journal;
    const subject = operation.show(request.paths[0] ?? ".");
    try {
      await freeDiskSpace(operation, 0, request.undoes);
      const incoming = request.incoming && (await this.#stageIncoming(request.incoming));
      const lockOptions = {
        signal: operation.signal,
        subject,
        recover: (orphans: readonly PendingFile[]) => recoverOrphans(operation, orphans, journal),
      };
      const outcome = await withLock(journal, lockOptions, () => this.#underLock(plan, incoming));
      // The change has been made. What cannot be dropped now is dropped next time.
      if (journal.landed) await dropExpired(operation).catch(() => {});
      return outcome;
    } catch (cause) {
      await this.#end();
      if (!journal.landed) await Promise.allSettled(this.#reviews.map((each) => each.cancel?.()));
      throw cause instanceof Postponed ? cause : fileError(cause, subject);
    }
  }

  #stageIncoming({ content, renamed }: Incoming): Promise<Staged> {
    const { staging } = this.#change;
    return renamed
      ? staging.stageNear(this.request.paths[0] as string, content)
      : staging.stagePrivately(content);
  }

  async #underLock(plan: Plan, incoming: Staged | undefined): Promise<ChangeOutcome> {
    const { operation, state } = this;
    const { paths, repeatKey, expectedHash, dryRun } = this.request;
    const { reviewers = [] } = this.context;
    const change = this.#change;
    const { entries } = change.tree;
    const call = repeatKey === undefined ? undefined : callHash(this.request);
    const reads = readRecordOf(operation.sandbox, state);
    let seen: Entry[];
    try {
      change.staging.changeId = await this.#nextId();
      const earlier = call && (await findRepeated(operation, paths, call));
      if (earlier) return this.#answerRepeat(earlier);
      if (expectedHash !== undefined) await requireHash(change, paths[0] as string, expectedHash);
      await plan(change, incoming);
      if (dryRun || entries.size === 0) return { ...UNCHANGED, changed: entries.size > 0 };
      if (reviewers.length > 0) await review(change, incoming, reviewers, this.#reviews);
      seen = await this.#entriesSeenIn(reads);
      const record = this.#toRecord(call);
      const extraBytes = needsDeltas(operation, record) ? deltaBytes(change) : 0;
      const isBackedUp = await makeRoomForRecord(operation, record, extraBytes);
      await land(change, record, this.#journal);
      if (!isBackedUp) this.context.notice?.("History has no room left, so this cannot be redone.");
    } finally {
      await this.#end();
    }

    reads.keepIn(operation.sandbox, state);
    for (const { path, after } of seen) reads.noteOwnChange(path, after);
    const backupPath = (path: string): string | undefined => {
      const backup = entries.get(path)?.backup;
      return backup && backupFile(operation.store, backup);
    };
    return { changed: true, id: change.staging.changeId, repeated: false, backupPath };
  }

  /** History is in the order of ids, so this one must follow whatever held the lock before. */
  async #nextId(): Promise<string> {
    let latest = "";
    for (const path of this.request.paths) {
      const id = latestLogLine(this.operation.store, path)?.id ?? "";
      if (id > latest) latest = id;
      await this.operation.pace();
    }
    return newChangeId(latest);
  }

  #answerRepeat({ run, entries }: ChangeRecord): ChangeOutcome {
    const { paths, expectedHash } = this.request;
    const first = paths[0] as string;
    // Two runs that read a counter and both add one make the same call. Only one may succeed.
    if (expectedHash !== undefined && !isSameRun(run, nameOf(this.state))) {
      throw alreadyAppliedError(this.operation.show(first));
    }
    const repeatedHash = entries.find(({ path }) => path === first)?.after?.hash;
    return { ...UNCHANGED, repeated: true, repeatedHash };
  }

  /** The files whose present version the run has read. Its own change does not make those stale. */
  async #entriesSeenIn(reads: ReadRecord): Promise<Entry[]> {
    const seen: Entry[] = [];
    for (const entry of this.#change.tree.entries.values()) {
      const read = reads.read(entry.path);
      if (read && (!entry.after || (await isAsSeen(this.#change, entry.path, read))))
        seen.push(entry);
    }
    return seen;
  }

  #toRecord(call: string | undefined): ChangeRecord {
    const { tool, paths, undoes, forced, reverts, backup = true } = this.request;
    const { sandbox } = this.operation;
    const { tree, staging } = this.#change;
    if (undoes || reverts || (backup && sandbox.createBackup)) nameBackups(this.#change);
    const entries = [...tree.entries.values()];
    const folders = foldersAbove([...tree.entries.keys()]);
    // So that a folder which the call named has the change in its own log too.
    for (const path of paths) {
      if (folders.has(path) && !tree.entries.has(path)) {
        entries.push({ path, before: null, after: null, kind: "contents" });
      }
    }
    return {
      version: FORMAT_VERSION,
      id: staging.changeId,
      tool,
      call,
      undoes,
      forced,
      reverts: reverts?.(),
      commandIn: isCommand(this.state) ? sandbox.paths.roots[0] : undefined,
      run: nameOf(this.state),
      callId: this.context.callId,
      parents: [...tree.parents],
      entries,
    };
  }

  /** Finishes or rolls back. If that fails, the caller still gets the outcome, and recovery retries. */
  async #end(): Promise<void> {
    const journal = this.#journal;
    await this.#change.staging.close();
    if (!journal.isOpen) return;
    try {
      await (journal.landed ? finishChange : rollBackChange)(this.operation.unstoppable(), journal);
    } catch {
      journal.abandon();
    } finally {
      journal.close();
    }
  }
}
