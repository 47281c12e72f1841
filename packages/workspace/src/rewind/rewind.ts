import {
  bytesOf,
  isSameContent,
  readParts,
  type Snapshot,
  slice,
  withParts,
} from "../diff/snapshot.ts";
import { differOnlyInCase, isSpelt } from "../disk/letter-case.ts";
import { followLines } from "../merge/merge-text.ts";
import type { PlannedTree } from "../plan/planned-tree.ts";
import type { LogLine } from "../store/format.ts";
import type { Operation } from "../store/operation.ts";
import { type PastFile, PastTree } from "./past-tree.ts";
import { StoredContent } from "./stored-content.ts";
import { type TakenBack, takeBack, takeLinesBack } from "./take-back.ts";

const LINE_FEED = 0x0a;

/** What still stands of one change. */
export interface StandingChange {
  readonly lines: readonly LogLine[];
  /** The folders that it made on the way. */
  readonly parents: readonly string[];
}

/** Somebody has put `other` at a path that the run had moved `file` away from. */
interface Displaced {
  readonly path: string;
  readonly file: PastFile;
  readonly other: PastFile;
}

/**
 * Works out, in memory, what the files would be without a run's changes. It takes them back one by
 * one, newest first, so that what others did before, between and after them stays.
 */
export class Rewind {
  readonly tree: PastTree;
  /** Files on the disk in which others' work hides the run's, as they would be without that. */
  readonly undisturbed: Map<string, Snapshot | null> = new Map();
  /** Both ends of each move. */
  readonly moves: [string, string][] = [];
  readonly #stored: StoredContent;
  readonly #displaced: Displaced[] = [];

  constructor(
    private readonly operation: Operation,
    disk: PlannedTree,
  ) {
    this.tree = new PastTree(disk);
    this.#stored = new StoredContent(operation);
  }

  /** `changes` are oldest first. */
  async through(changes: readonly StandingChange[]): Promise<void> {
    for (const change of changes.toReversed()) await this.#rewindChange(change);
    for (const path of this.tree.files.keys()) await this.#upToDate(path);
    for (const each of this.#displaced) await this.#checkDisplaced(each);
  }

  async #rewindChange({ lines, parents }: StandingChange): Promise<void> {
    const byPath = new Map(lines.map((line) => [line.path, line]));
    const sourceOf = (line: LogLine | undefined): LogLine | undefined => {
      const source = line?.after ? byPath.get(line.partner ?? "") : undefined;
      // A folder that went to another disk has an entry for each of its files instead.
      const isMove = line?.kind === "rename" || line?.after?.type !== "folder";
      return isMove && source?.before && !source.after ? source : undefined;
    };
    const madeFolders = new Map<string, Snapshot | null>(parents.map((path) => [path, null]));
    for (const line of lines.toReversed()) {
      await this.operation.pace();
      const { path, kind, before, after } = line;
      const source = sourceOf(line);
      if (source) await this.#rewindMove(source, line);
      else if (sourceOf(byPath.get(line.partner ?? "")) === line) continue;
      else if (kind === "append" || kind === "truncate") await this.#rewindResize(line);
      else if (after?.type !== "folder") await this.#rewindEdit(line, this.#stored.before(line));
      else if (before?.type !== "folder") madeFolders.set(path, this.#stored.before(line));
    }
    // Innermost first.
    for (const path of [...madeFolders.keys()].sort().reverse()) {
      await this.#rewindFolder(path, madeFolders.get(path) ?? null);
    }
  }

  async #rewindEdit(line: LogLine, found: Snapshot | null): Promise<void> {
    const { edits } = this.tree.at(line.path);
    const left = line.after && { state: line.after };
    if (edits && (await isSameContent(this.operation, edits.found, left))) edits.found = found;
    else (await this.#upToDate(line.path)).edits = { latest: line, found };
  }

  /** The file at `path`, with the edits that were being collected taken back. */
  async #upToDate(path: string): Promise<PastFile> {
    await this.operation.pace();
    const file = this.tree.at(path);
    if (!file.edits) return file;
    const { latest, found } = file.edits;
    file.edits = undefined;
    let left: Snapshot | null = latest.after && { state: latest.after };
    // What the run left is rebuilt only if somebody has changed it.
    if (!(await isSameContent(this.operation, file.snapshot, left)))
      left = await this.#stored.after(latest);
    await this.#accept(path, await takeBack(this.operation, file.snapshot, { found, left }));
    return file;
  }

  async #rewindResize(line: LogLine): Promise<void> {
    const file = await this.#upToDate(line.path);
    const { snapshot } = file;
    const { before, after } = line;
    if (!before || !after) return;
    const parts = snapshot?.state.type === "file" ? snapshot.parts : undefined;
    let taken: TakenBack | undefined;
    if (snapshot && parts && line.kind === "truncate") {
      const cut = this.#stored.before(line)?.parts;
      if (cut && snapshot.state.size === after.size)
        taken = { snapshot: withParts(snapshot, [...parts, ...cut]) };
    } else if (
      snapshot &&
      parts &&
      snapshot.state.stamp === after.stamp &&
      !this.#stored.delta(line)
    ) {
      taken = { snapshot: { state: before, parts: slice(parts, 0, before.size) } };
    } else if (snapshot && parts) taken = await this.#takeAppendBack(line, snapshot);
    const conflict = { lines: [], undisturbed: snapshot };
    await this.#accept(line.path, taken ?? { snapshot: { state: before }, conflict });
  }

  async #takeAppendBack(line: LogLine, now: Snapshot): Promise<TakenBack | undefined> {
    const { operation } = this;
    const delta = this.#stored.delta(line);
    const { before, after } = line;
    if (!delta || !before || !after || !now.parts) return undefined;
    const there = Buffer.concat([
      ...readParts(operation, slice(now.parts, delta.head, after.size)),
    ]);
    // Cutting out part of a line would join what is before it to what others have added since.
    const isWholeLines = [before.size, after.size].every(
      (end) => end === 0 || delta.middle[end - delta.head - 1] === LINE_FEED,
    );
    if (!there.equals(delta.middle) || (now.state.size > after.size && !isWholeLines)) {
      const edit = await this.#stored.appendAsEdit(line, now);
      return edit && takeLinesBack(operation, now, edit);
    }
    const rest = withParts(now, [
      ...slice(now.parts, 0, before.size),
      ...slice(now.parts, after.size),
    ]);
    const stamp = now.state.stamp === after.stamp ? before.stamp : "";
    return { snapshot: { ...rest, state: { ...rest.state, stamp } } };
  }

  async #rewindMove(source: LogLine, target: LogLine): Promise<void> {
    const { tree } = this;
    if (differOnlyInCase(source.path, target.path) && !isSpelt(source.path))
      tree.ignore(source.path);
    const file = await this.#upToDate(target.path);
    const replaced = this.#stored.before(target);
    // As after `git checkout`: the file that the move replaced is back, so the moved one is gone.
    const isReplacedBack =
      replaced?.state.type === "file" &&
      !(await isSameContent(
        this.operation,
        file.snapshot,
        target.after && { state: target.after },
      )) &&
      (await isSameContent(this.operation, file.snapshot, replaced));
    if (isReplacedBack) tree.vacate(target.path);
    const isGone = !tree.at(target.path).snapshot;
    const isMovedBack = isGone && (await this.#upToDate(source.path)).snapshot;
    if (!isMovedBack) {
      if (target.kind !== "rename") await this.#rewindEdit(target, this.#stored.before(source));
      else if (isGone && source.before) {
        const conflict = { lines: [], undisturbed: isReplacedBack ? file.snapshot : null };
        await this.#accept(target.path, { snapshot: { state: source.before }, conflict });
      }
      await this.#moveBack(target.path, source.path);
    }
    if (isReplacedBack) tree.files.set(target.path, file);
    else tree.at(target.path).snapshot ??= replaced;
  }

  /** With all that is in it by now, but for what the sandbox keeps from being moved. */
  async #moveBack(path: string, home: string): Promise<void> {
    const { tree } = this;
    const [file, other] = [await this.#upToDate(path), await this.#upToDate(home)];
    this.moves.push([path, home]);
    const { snapshot } = file;
    if (!snapshot) return;
    const isFolder = snapshot.state.type === "folder";
    const children = isFolder ? tree.childrenOf(path) : [];
    if (isFolder && other.snapshot?.state.type === "folder") file.snapshot = null;
    else {
      if (other.snapshot) this.#displaced.push({ path: home, file, other });
      tree.move(path, home);
    }
    for (const child of children) {
      const childHome = home + child.slice(path.length);
      if (this.#canMove(child, childHome)) await this.#moveBack(child, childHome);
      else
        file.conflicts.push({
          path,
          reason: "holds files that this sandbox does not allow",
          lines: [],
        });
      if (tree.at(child).snapshot) tree.at(path).snapshot = snapshot;
    }
  }

  #canMove(path: string, home: string): boolean {
    const type = this.tree.at(path).snapshot?.state.type;
    if (!type || type === "other") return !type;
    const { policy } = this.operation.sandbox.paths;
    return [path, home].every((end) => policy.permits(end, type === "folder" ? "folder" : "file"));
  }

  /** It is no conflict if the other file is the run's as it was before, as after `git checkout`. */
  async #checkDisplaced({ path, file, other }: Displaced): Promise<void> {
    const { operation, tree } = this;
    if (tree.at(path) === file && (await isSameContent(operation, file.snapshot, other.snapshot))) {
      tree.files.set(path, other);
      if (file.origin) return;
      for (const conflict of file.conflicts.splice(0)) this.undisturbed.delete(conflict.path);
      return;
    }
    file.conflicts.push({ path, reason: "has been made anew since", lines: [] });
    if (other.origin) this.undisturbed.set(other.origin, null);
  }

  /** A folder stays if others have put something into it. */
  async #rewindFolder(path: string, found: Snapshot | null): Promise<void> {
    const folder = await this.#upToDate(path);
    if (folder.snapshot && folder.snapshot.state.type !== "folder") return;
    for (const child of this.tree.childrenOf(path)) {
      if (!(await this.#upToDate(child)).snapshot) continue;
      if (found) folder.conflicts.push({ path, reason: "holds others' files by now", lines: [] });
      return;
    }
    folder.snapshot = found;
  }

  async #accept(path: string, { snapshot, conflict }: TakenBack): Promise<void> {
    const { operation, tree } = this;
    const file = tree.at(path);
    const disturbed = file.snapshot;
    file.snapshot = snapshot;
    if (!conflict) return;
    const origin = file.origin ?? path;
    const [earlier, later] = [disturbed, tree.now(origin)].map((each) => bytesOf(operation, each));
    const lines =
      earlier && later ? await followLines(conflict.lines, [earlier, later], operation.pacer) : [];
    const reason = disturbed ? "has been changed since" : "has been deleted or moved since";
    file.conflicts.push({ path: origin, reason, lines });
    if (disturbed && !file.origin) return;
    const shown = this.undisturbed.has(origin)
      ? (this.undisturbed.get(origin) ?? null)
      : tree.now(origin);
    const taken = await takeBack(operation, shown, {
      found: conflict.undisturbed,
      left: disturbed,
    });
    this.undisturbed.set(origin, taken.conflict ? shown : taken.snapshot);
  }
}
