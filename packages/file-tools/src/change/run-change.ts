import type { RunState, ToolContext } from "@toolrail/core";
import { fileError, type Sandbox } from "@toolrail/validators";
import { backupFile } from "../history/change-record.ts";
import { runChanges } from "../history/command-history.ts";
import { latestLogLine } from "../history/file-log.ts";
import { findRepeated } from "../history/find-repeated.ts";
import { type ChangeRecord, type Entry, newChangeId } from "../history/format.ts";
import { dropExpired, freeDiskSpace } from "../history/retention.ts";
import { FORMAT_VERSION, hasErrno } from "../history/store.ts";
import { nameBackups } from "./back-up.ts";
import { Change } from "./change.ts";
import type { ChangeOutcome, ChangeRequest, Incoming, Plan } from "./change-files.ts";
import { forestalledError, isAsSeen, requireHash } from "./compare.ts";
import { contentHash } from "./content-hash.ts";
import { Journal } from "./journal.ts";
import { land } from "./land.ts";
import { makeRoomForRecord } from "./make-room.ts";
import { isWithin } from "./path-nesting.ts";
import { noteOwnChange, sightingOf } from "./read-record.ts";
import { finishChange, takeBackChange } from "./settle.ts";
import { type Staged, Staging } from "./staging.ts";
import { takeTurn } from "./take-turn.ts";
import { Workplace } from "./workplace.ts";

const UNCHANGED: ChangeOutcome = { changed: false, repeated: false, backupPath: () => undefined };

export async function runChange(
  sandbox: Sandbox,
  context: ToolContext,
  request: ChangeRequest,
  plan: Plan,
): Promise<ChangeOutcome> {
  const place = new Workplace(sandbox, context.signal);
  try {
    return await new Attempt(place, context, request, false).run(plan);
  } catch (error) {
    // Only trying tells: two mounts of one device refuse a rename, and so does a mounted file.
    if (!hasErrno((error as Error).cause, "EXDEV", "EBUSY") || request.incoming) throw error;
    return new Attempt(place, context, request, true).run(plan);
  }
}

class Attempt {
  readonly #journal: Journal;
  readonly #change: Change;
  private readonly state: RunState;

  constructor(
    private readonly place: Workplace,
    private readonly context: ToolContext,
    private readonly request: ChangeRequest,
    acrossDevices: boolean,
  ) {
    this.state = context.state;
    this.#journal = new Journal(place.store, newChangeId(), request.paths);
    const staging = new Staging(place, this.#journal, request.undoes);
    this.#change = new Change(place, staging, request.paths, acrossDevices);
  }

  async run(plan: Plan): Promise<ChangeOutcome> {
    const { place, request } = this;
    const journal = this.#journal;
    try {
      await freeDiskSpace(place, 0, request.undoes);
      const incoming = request.incoming && (await this.#takeIn(request.incoming));
      const outcome = await takeTurn(place, journal, () => this.#underLock(plan, incoming));
      // The change has been made. What cannot be dropped now is dropped next time.
      if (journal.landed) await dropExpired(place).catch(() => {});
      return outcome;
    } catch (cause) {
      await this.#settle();
      throw fileError(cause, place.show(request.paths[0] ?? "."));
    }
  }

  #takeIn({ content, renamed }: Incoming): Promise<Staged> {
    const { staging } = this.#change;
    return renamed
      ? staging.stageNear(this.request.paths[0] as string, content)
      : staging.stagePrivately(content);
  }

  async #underLock(plan: Plan, incoming: Staged | undefined): Promise<ChangeOutcome> {
    const { place, state } = this;
    const { tool, paths, repeatKey, expectedHash, dryRun, undoes } = this.request;
    const change = this.#change;
    const { entries } = change.tree;
    const call =
      repeatKey === undefined ? undefined : contentHash(JSON.stringify([tool, paths, repeatKey]));
    let seen: Entry[];
    try {
      change.staging.changeId = await this.#nextId();
      const earlier = call && (await findRepeated(place, paths, call));
      if (earlier) return this.#answerRepeat(earlier);
      if (expectedHash !== undefined) await requireHash(change, paths[0] as string, expectedHash);
      await plan(change, incoming);
      if (dryRun || entries.size === 0) return { ...UNCHANGED, changed: entries.size > 0 };
      seen = await this.#entriesSeenByRun();
      const record = this.#describe(call);
      const isBackedUp = await makeRoomForRecord(place, record, this.request.backupIfRoom);
      await land(change, record, this.#journal);
      if (!isBackedUp) this.context.notice("History has no room left, so this cannot be redone.");
    } finally {
      await this.#settle();
    }

    for (const { path, after } of seen) noteOwnChange(state, path, after);
    if (!undoes) state.get(runChanges).ids.push(change.staging.changeId);
    const backupPath = (path: string): string | undefined => {
      const backup = entries.get(path)?.backup;
      return backup && backupFile(place.store, backup);
    };
    return { changed: true, repeated: false, backupPath };
  }

  /** History is in the order of ids, so this one must follow whatever held the lock before. */
  async #nextId(): Promise<string> {
    let latest = "";
    for (const path of this.request.paths) {
      const id = latestLogLine(this.place.store, path)?.id ?? "";
      if (id > latest) latest = id;
      await this.place.pace();
    }
    return newChangeId(latest);
  }

  #answerRepeat({ id, entries }: ChangeRecord): ChangeOutcome {
    const { paths, expectedHash } = this.request;
    const first = paths[0] as string;
    // Two runs that read a counter and both add one make the same call. Only one may succeed.
    if (expectedHash !== undefined && !this.state.get(runChanges).ids.includes(id)) {
      throw forestalledError(this.place.show(first));
    }
    const repeatedHash = entries.find(({ path }) => path === first)?.after?.hash;
    return { ...UNCHANGED, repeated: true, repeatedHash };
  }

  /** A file that was news to the run before its own change stays news after it. */
  async #entriesSeenByRun(): Promise<Entry[]> {
    const seen: Entry[] = [];
    for (const entry of this.#change.tree.entries.values()) {
      if (!sightingOf(this.state, entry.path)) continue;
      if (!entry.after || (await isAsSeen(this.#change, this.state, entry.path))) seen.push(entry);
    }
    return seen;
  }

  #describe(call: string | undefined): ChangeRecord {
    const { tool, paths, undoes, backup = true } = this.request;
    const { tree, staging } = this.#change;
    if (undoes || (backup && this.place.sandbox.createBackup)) nameBackups(this.#change);
    const entries = [...tree.entries.values()];
    // A folder that was named is where its user will look for the change.
    for (const path of paths) {
      if (!tree.entries.has(path) && entries.some((entry) => isWithin(entry.path, path))) {
        entries.push({ path, before: null, after: null, kind: "contents" });
      }
    }
    const { isCommand } = this.state.get(runChanges);
    const commandIn = isCommand ? this.place.sandbox.paths.roots[0] : undefined;
    const header = { version: FORMAT_VERSION, id: staging.changeId, tool, call, undoes, commandIn };
    return { ...header, parents: [...tree.parents], entries };
  }

  /** A failure here must not hide what became of the change, so the next change tries again. */
  async #settle(): Promise<void> {
    const journal = this.#journal;
    await this.#change.staging.close();
    if (!journal.isOpen) return;
    try {
      await (journal.landed ? finishChange : takeBackChange)(this.place.unstoppable(), journal);
    } catch {
      journal.abandon();
    } finally {
      journal.close();
    }
  }
}
