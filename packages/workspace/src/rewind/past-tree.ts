import { readdirSync, realpathSync } from "node:fs";
import { dirname, join } from "node:path";
import { type Snapshot, snapshotOf } from "../diff/snapshot.ts";
import { stateAt } from "../disk/file-state.ts";
import { isStagingName } from "../disk/staging-name.ts";
import type { LineRange } from "../merge/merge-text.ts";
import type { PlannedTree } from "../plan/planned-tree.ts";
import type { LogLine } from "../store/format.ts";

/** One file, link or folder on its way back in time. It keeps its identity when it is moved. */
export interface PastFile {
  /** Null while there is nothing at its path. */
  snapshot: Snapshot | null;
  /** Where it is on the disk now, if it still is. */
  readonly origin: string | undefined;
  /** Edits that followed each other with nobody else's in between, still to be taken back as one. */
  edits?: { readonly latest: LogLine; found: Snapshot | null } | undefined;
  readonly conflicts: Conflict[];
}

export interface Conflict {
  readonly path: string;
  readonly reason: string;
  /** Of the file as it is now, where it is only about some of them. */
  readonly lines: readonly LineRange[];
}

/** The files as they were at an earlier time: the disk, and over it the paths that differ. */
export class PastTree {
  readonly files: Map<string, PastFile> = new Map();
  /** Also those that a move has replaced. */
  readonly all: PastFile[] = [];
  readonly #children = new Map<string, Set<string>>();
  readonly #disk = new Map<string, Snapshot | null>();
  readonly #isRealFolder = new Map<string, boolean>();

  /** `disk` notes what is looked at, so that a revert is refused if that changes before it lands. */
  constructor(private readonly disk: PlannedTree) {}

  /** What is at `path` now. */
  now(path: string): Snapshot | null {
    let snapshot = this.#disk.get(path);
    if (snapshot === undefined) {
      snapshot = this.#isReachable(path) ? snapshotOf(this.disk.onDisk(path), path) : null;
      this.#disk.set(path, snapshot);
    }
    return snapshot;
  }

  /** For a spelling under which a file system that ignores case finds another name's file. */
  ignore(path: string): void {
    if (!this.files.has(path)) this.#disk.set(path, null);
  }

  at(path: string): PastFile {
    return this.files.get(path) ?? this.#add(path, this.now(path));
  }

  /** The paths in a folder at which there may be something. */
  childrenOf(folder: string): string[] {
    const names = this.now(folder)?.state.type === "folder" ? readdirSync(folder) : [];
    const onDisk = names.filter((name) => !isStagingName(name)).map((name) => join(folder, name));
    return [...new Set([...onDisk, ...(this.#children.get(folder) ?? [])])];
  }

  move(from: string, to: string): void {
    this.at(to);
    this.files.set(to, this.at(from));
    this.vacate(from);
  }

  vacate(path: string): void {
    this.#add(path, null);
  }

  #add(path: string, snapshot: Snapshot | null): PastFile {
    const file: PastFile = { snapshot, origin: snapshot ? path : undefined, conflicts: [] };
    this.files.set(path, file);
    this.all.push(file);
    const folder = dirname(path);
    this.#children.set(folder, (this.#children.get(folder) ?? new Set<string>()).add(path));
    return file;
  }

  /** History's paths had no links in them. One that has come in since may lead out of the sandbox. */
  #isReachable(path: string): boolean {
    const folder = dirname(path);
    const isReal =
      this.#isRealFolder.get(folder) ??
      (stateAt(folder)?.type === "folder" && realpathSync.native(folder) === folder);
    this.#isRealFolder.set(folder, isReal);
    return isReal;
  }
}
