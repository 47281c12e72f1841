import { realpathSync } from "node:fs";
import { dirname } from "node:path";
import { fileError } from "@toolrail/validators";
import { readAttributes } from "../disk/extended-attributes.ts";
import { type FileState, stateAt } from "../disk/file-state.ts";
import type { DiskStep } from "../store/disk-step.ts";
import type { Entry } from "../store/format.ts";
import type { Operation } from "../store/operation.ts";
import type { NewFolders } from "./new-folders.ts";

export const NEW_FOLDER: FileState = {
  type: "folder",
  mode: 0o777,
  uid: 0,
  gid: 0,
  size: 0,
  stamp: "",
};

/** The files as they will be once the steps planned so far are made. */
export class PlannedTree {
  readonly steps: DiskStep[] = [];
  readonly entries: Map<string, Entry> = new Map();
  /** Folders that are made only to hold something else. */
  readonly parents: Set<string> = new Set();
  /** For each path that something is renamed to: where that is now. */
  readonly sources: Map<string, string> = new Map();
  /** What the disk had when first asked. The steps check that it still has it. */
  readonly #found = new Map<string, FileState | null>();
  /** For each folder that is known to be usable: the nearest one that exists already. */
  readonly #stagingFolders = new Map<string, string>();

  /** Without `newFolders` it is only for looking. */
  constructor(
    private readonly operation: Operation,
    private readonly newFolders?: NewFolders,
  ) {}

  stat(path: string): FileState | null {
    const entry = this.entries.get(path);
    if (entry) return entry.after;
    if (this.parents.has(path)) return NEW_FOLDER;
    return this.#isBelowPlanned(path) ? null : this.onDisk(path);
  }

  onDisk(path: string): FileState | null {
    let state = this.#found.get(path);
    if (state === undefined) {
      state = stateAt(path);
      const attributes = state && state.type !== "link" ? readAttributes(path) : undefined;
      if (state && attributes) state = { ...state, attributes };
      this.#found.set(path, state);
    }
    return state;
  }

  /** Notes what a path will be. Its entry keeps what it was before the first such note. */
  set(path: string, after: FileState | null): Entry {
    const entry = this.entries.get(path) ?? {
      path,
      before: this.parents.has(path) ? null : this.stat(path),
      after,
    };
    entry.after = after;
    this.entries.set(path, entry);
    if (after?.type !== "folder") this.#stagingFolders.delete(path);
    return entry;
  }

  /** Plans the folders that `path` lacks, and gives the folder to stage its content in. */
  prepareParent(path: string): string {
    const folder = dirname(path);
    let stagingFolder = this.#stagingFolders.get(folder);
    if (stagingFolder) return stagingFolder;

    const state = this.stat(folder);
    const isOnDisk = state !== null && !this.entries.has(folder) && !this.parents.has(folder);
    // The path was judged without links in it, so none may have come in since, or be on its way.
    if (
      state &&
      (state.type !== "folder" || (isOnDisk && realpathSync.native(folder) !== folder))
    ) {
      throw fileError({ code: "ENOTDIR" }, this.operation.show(path));
    }
    stagingFolder = isOnDisk ? folder : this.prepareParent(folder);
    if (!state) {
      if (this.entries.has(folder)) this.set(folder, NEW_FOLDER);
      else this.parents.add(folder);
      this.steps.push(...(this.newFolders?.make(folder, 0o777, stagingFolder) ?? []));
    }
    this.#stagingFolders.set(folder, stagingFolder);
    return stagingFolder;
  }

  /** Nothing is inside a folder that is new, or that was deleted or replaced. */
  #isBelowPlanned(path: string): boolean {
    if (this.steps.length === 0) return false;
    for (let inner = path, outer = dirname(path); outer !== inner; outer = dirname(outer)) {
      if (this.entries.has(outer) || this.parents.has(outer)) return true;
      inner = outer;
    }
    return false;
  }
}
