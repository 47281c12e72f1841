import { basename, dirname, sep } from "node:path";
import { isWithinAny } from "@toolrail/validators";
import { type FileState, stateAt } from "../disk/file-state.ts";
import { makeFolder } from "../disk/folders.ts";
import type { Staging } from "../staging/staging.ts";
import type { DiskStep } from "../store/disk-step.ts";

/**
 * A new folder is built under a temporary name with its files in it, and lands by one rename. For
 * an archive or a copied tree, that takes a third of the time that renaming each file would.
 */
export class NewFolders {
  /** Every folder that was staged, to be flushed. */
  readonly staged: string[] = [];
  /** By the path that each is going to have: the staged folders that can still be filled. */
  readonly #open = new Map<string, string>();

  constructor(
    private readonly staging: Staging,
    private readonly locked: ReadonlySet<string>,
  ) {}

  /** The steps that make a folder. `stagingFolder` is the nearest one above it that exists. */
  make(path: string, mode: number, stagingFolder: string): DiskStep[] {
    // Another change may be making a folder that this one has not locked.
    if (!isWithinAny(path, this.locked)) return [{ kind: "mkdir", path, mode }];
    const inner = this.placeFor(path);
    const from = inner ?? this.staging.reserve(stagingFolder);
    makeFolder(from, mode);
    this.#open.set(path, from);
    this.staged.push(from);
    if (inner) return [];
    return [
      { kind: "rename", from, path, stamp: (stateAt(from) as FileState).stamp, isTree: true },
    ];
  }

  /** Where something new can be put so that it arrives at `path` with its folder. */
  placeFor(path: string): string | undefined {
    const folder = this.#open.get(dirname(path));
    return folder && `${folder}${sep}${basename(path)}`;
  }

  /** After a move or a delete, what is planned next must also happen next. */
  close(): void {
    this.#open.clear();
  }
}
