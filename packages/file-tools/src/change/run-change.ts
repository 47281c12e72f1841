import type { RunState, ToolContext } from "@toolrail/core";
import { fileError, type Sandbox } from "@toolrail/validators";
import { backupFile } from "../history/change-record.ts";
import { runChanges } from "../history/command-history.ts";
import { type ChangeRecord, newChangeId } from "../history/format.ts";
import { isRepeat } from "../history/is-repeat.ts";
import { RETENTION, sweepHistory, tallyChange } from "../history/retention.ts";
import { FORMAT_VERSION, hasErrno } from "../history/store.ts";
import { nameBackups } from "./back-up.ts";
import { Change } from "./change.ts";
import type { ChangeOutcome, ChangeRequest, Incoming, Plan } from "./change-files.ts";
import { isAsSeen, requireHash } from "./compare.ts";
import { contentHash } from "./content-hash.ts";
import { Journal } from "./journal.ts";
import { land } from "./land.ts";
import type { Lock } from "./lock.ts";
import { isGone } from "./owner.ts";
import { isWithin } from "./path-nesting.ts";
import { listPending } from "./pending.ts";
import { noteOwnChange, sightingOf } from "./read-record.ts";
import { recoverOrphans } from "./recover.ts";
import { finishChange, removeTemporaries, takeBackChange } from "./settle.ts";
import { type Staged, Staging } from "./staging.ts";
import { takeTurn } from "./take-turn.ts";
import { Workplace } from "./workplace.ts";

const UNCHANGED: ChangeOutcome = { changed: false, repeated: false, backupPath: () => undefined };

export async function runChange(
  sandbox: Sandbox,
  { signal, state }: ToolContext,
  request: ChangeRequest,
  plan: Plan,
): Promise<ChangeOutcome> {
  const place = new Workplace(sandbox, signal);
  try {
    return await new Attempt(place, state, request, false).run(plan);
  } catch (error) {
    // Only trying tells: two mounts of one device refuse a rename as well.
    if (!hasErrno((error as Error).cause, "EXDEV") || request.incoming) throw error;
    return new Attempt(place, state, request, true).run(plan);
  }
}

export async function recoverAll(sandbox: Sandbox): Promise<void> {
  const place = new Workplace(sandbox);
  const orphans = listPending(place.store).filter(({ owner, file }) => isGone(owner, file));
  await recoverOrphans(place, orphans);
}

class Attempt {
  readonly #id = newChangeId();
  readonly #journal: Journal;
  readonly #change: Change;
  #keptBytes: number | undefined;

  constructor(
    private readonly place: Workplace,
    private readonly state: RunState,
    private readonly request: ChangeRequest,
    acrossDevices: boolean,
  ) {
    this.#journal = new Journal(place.store, this.#id);
    const staging = new Staging(place, this.#journal);
    this.#change = new Change(place, staging, request.paths, acrossDevices);
  }

  async run(plan: Plan): Promise<ChangeOutcome> {
    const { place, request } = this;
    try {
      const incoming = request.incoming && (await this.#takeIn(request.incoming));
      return await takeTurn(place, this.#id, request.paths, (lock) =>
        this.#underLock(lock, plan, incoming),
      );
    } catch (cause) {
      throw fileError(cause, place.show(request.paths[0] ?? "."));
    } finally {
      await this.#change.staging.close();
      await this.#settle((calm) => removeTemporaries(calm, this.#journal));
      await this.#applyRetention();
    }
  }

  #takeIn({ content, renamed }: Incoming): Promise<Staged> {
    const { staging } = this.#change;
    if (!renamed) return staging.stagePrivately(content);
    return staging.stageNear(this.request.paths[0] as string, content);
  }

  async #underLock(lock: Lock, plan: Plan, incoming: Staged | undefined): Promise<ChangeOutcome> {
    const { place, state } = this;
    const { tool, paths, repeatKey, expectedHash, dryRun } = this.request;
    const change = this.#change;
    const { entries } = change.tree;
    const call =
      repeatKey === undefined ? undefined : contentHash(JSON.stringify([tool, paths, repeatKey]));
    if (call && (await isRepeat(place, paths, call))) return { ...UNCHANGED, repeated: true };
    if (expectedHash !== undefined) await requireHash(change, paths[0] as string, expectedHash);
    await plan(change, incoming);
    if (dryRun || entries.size === 0) return { ...UNCHANGED, changed: entries.size > 0 };

    const seen: string[] = [];
    for (const { path, after } of entries.values()) {
      if (!sightingOf(state, path)) continue;
      if (!after || (await isAsSeen(change, state, path))) seen.push(path);
    }
    await this.#commit(this.#describe(call), lock);
    for (const path of seen) noteOwnChange(state, path, entries.get(path)?.after ?? null);
    return {
      changed: true,
      repeated: false,
      backupPath: (path) => {
        const backup = entries.get(path)?.backup;
        return backup && backupFile(place.store, backup);
      },
    };
  }

  #describe(call: string | undefined): ChangeRecord {
    const { tool, paths, undoes, backup = true } = this.request;
    const { tree } = this.#change;
    if (backup) nameBackups(this.#change);
    const entries = [...tree.entries.values()];
    // A folder that was named is where its user will look for the change.
    for (const path of paths) {
      if (!tree.entries.has(path) && entries.some((entry) => isWithin(entry.path, path))) {
        entries.push({ path, before: null, after: null, kind: "contents" });
      }
    }
    const { isCommand } = this.state.get(runChanges);
    const commandIn = isCommand ? this.place.sandbox.paths.roots[0] : undefined;
    const parents = [...tree.parents];
    return {
      version: FORMAT_VERSION,
      id: this.#id,
      tool,
      call,
      undoes,
      commandIn,
      parents,
      entries,
    };
  }

  async #commit(record: ChangeRecord, lock: Lock): Promise<void> {
    const journal = this.#journal;
    try {
      this.#keptBytes = await land(this.#change, record, journal, lock);
    } finally {
      await this.#change.staging.close();
      await this.#settle((calm) =>
        journal.landed ? finishChange(calm, journal, record) : takeBackChange(calm, journal),
      );
    }
    if (record.undoes) return;
    const { ids } = this.state.get(runChanges);
    if (ids.push(record.id) > 2 * RETENTION.maxChanges) ids.splice(0, RETENTION.maxChanges);
  }

  /** A failure here must not hide what became of the change. The next change tries again. */
  async #settle(work: (calm: Workplace) => Promise<void>): Promise<void> {
    if (!this.#journal.isOpen) return;
    try {
      await work(this.place.unstoppable());
      this.#journal.remove();
    } catch {
      this.#journal.abandon();
    }
  }

  async #applyRetention(): Promise<void> {
    if (this.#keptBytes === undefined) return;
    try {
      if (tallyChange(this.place.store, this.#keptBytes)) await sweepHistory(this.place, this.#id);
    } catch {
      // The change has been made. What is not swept now is swept next time.
    }
  }
}
