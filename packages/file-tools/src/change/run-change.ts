import type { RunState, ToolContext } from "@toolrail/core";
import { fileError, type Sandbox } from "@toolrail/validators";
import { backupFile } from "../history/change-record.ts";
import { runChanges } from "../history/command-history.ts";
import { findRepeated } from "../history/find-repeated.ts";
import { type ChangeRecord, type Entry, newChangeId } from "../history/format.ts";
import { applyRetention, RETENTION } from "../history/retention.ts";
import { FORMAT_VERSION, hasErrno } from "../history/store.ts";
import { nameBackups } from "./back-up.ts";
import { Change } from "./change.ts";
import type { ChangeOutcome, ChangeRequest, Incoming, Plan } from "./change-files.ts";
import { forestalledError, isAsSeen, requireHash } from "./compare.ts";
import { contentHash } from "./content-hash.ts";
import { Journal } from "./journal.ts";
import { land } from "./land.ts";
import { isWithin } from "./path-nesting.ts";
import { noteOwnChange, sightingOf } from "./read-record.ts";
import { finishChange, takeBackChange } from "./settle.ts";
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

class Attempt {
  readonly #journal: Journal;
  readonly #change: Change;
  #keptBytes = 0;

  constructor(
    private readonly place: Workplace,
    private readonly state: RunState,
    private readonly request: ChangeRequest,
    acrossDevices: boolean,
  ) {
    this.#journal = new Journal(place.store, newChangeId(), request.paths);
    const staging = new Staging(place, this.#journal);
    this.#change = new Change(place, staging, request.paths, acrossDevices);
  }

  async run(plan: Plan): Promise<ChangeOutcome> {
    const { place, request } = this;
    const journal = this.#journal;
    try {
      const incoming = request.incoming && (await this.#takeIn(request.incoming));
      const outcome = await takeTurn(place, journal, () => this.#underLock(plan, incoming));
      if (journal.landed) await applyRetention(place, journal.id, this.#keptBytes);
      return outcome;
    } catch (cause) {
      await this.#settle();
      throw fileError(cause, place.show(request.paths[0] ?? "."));
    }
  }

  async #takeIn({ content, renamed }: Incoming): Promise<Staged> {
    const { staging } = this.#change;
    const staged = await (renamed
      ? staging.stageNear(this.request.paths[0] as string, content)
      : staging.stagePrivately(content));
    // History is in the order of ids, and other changes may have landed during the stream.
    this.#journal.changeId(newChangeId());
    return staged;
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
      const earlier = call && (await findRepeated(place, paths, call));
      if (earlier) return this.#answerRepeat(earlier);
      if (expectedHash !== undefined) await requireHash(change, paths[0] as string, expectedHash);
      await plan(change, incoming);
      if (dryRun || entries.size === 0) return { ...UNCHANGED, changed: entries.size > 0 };
      seen = await this.#entriesSeenByRun();
      this.#keptBytes = await land(change, this.#describe(call), this.#journal);
    } finally {
      await this.#settle();
    }

    for (const { path, after } of seen) noteOwnChange(state, path, after);
    const { ids } = state.get(runChanges);
    if (!undoes) ids.push(this.#journal.id);
    if (ids.length > 2 * RETENTION.maxChanges) ids.splice(0, RETENTION.maxChanges);
    const backupPath = (path: string): string | undefined => {
      const backup = entries.get(path)?.backup;
      return backup && backupFile(place.store, backup);
    };
    return { changed: true, repeated: false, backupPath };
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
    const header = { version: FORMAT_VERSION, id: this.#journal.id, tool, call, undoes, commandIn };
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
