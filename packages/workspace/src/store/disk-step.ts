import type { FileState } from "../disk/file-state.ts";

/** One action on the disk, as the journal stores it. Each can be checked for, and rolled back. */
export type DiskStep = RenameStep | OverwriteStep | ResizeStep | FolderStep;

/** A write renames a staged file into place, a delete renames its subject to a temporary name. */
export interface RenameStep {
  readonly kind: "rename";
  readonly from: string;
  readonly path: string;
  /** Of what is at `from`. */
  readonly stamp: string;
  /** The stamp of what is at `path`. Without one, nothing may be there. */
  readonly replaces?: string | undefined;
  /** Where the replaced file waits, in case a later step fails. */
  aside?: string | undefined;
  /** `path` is a fresh temporary name. */
  readonly discards?: true;
  /** `from` is a staged folder, with all that the change puts into it. */
  readonly isTree?: true;
  /** A stop on the way, where only the letter case changes: a direct rename may do nothing. */
  readonly via?: string | undefined;
}

/** Stands in for a rename onto a file that cannot be replaced, such as a bind mount. */
export interface OverwriteStep {
  readonly kind: "overwrite";
  readonly path: string;
  /** The staged file with the new content. */
  readonly from: string;
  /** A flushed copy of the old content, to put back if the step is cut off. */
  readonly old: string;
  readonly before: FileState;
}

/** A file grows from `size` by the bytes in the file `tail`, or shrinks to `size` by them. */
export interface ResizeStep {
  readonly kind: "append" | "truncate";
  readonly path: string;
  readonly size: number;
  readonly tail: string;
  /** The file's stamp before the step. */
  readonly stamp: string;
}

/**
 * `mkdir` runs in its turn. The others wait until all has landed: `chmod` narrows a new folder's
 * mode, `imitate` gives it another's mode, owner and ACL, and `rmdir` removes one that is empty.
 */
export type FolderStep =
  | { readonly kind: "mkdir"; readonly path: string; readonly mode: number }
  | { readonly kind: "chmod"; readonly path: string; readonly mode: number }
  | { readonly kind: "imitate"; readonly path: string; readonly like: FileState }
  | { readonly kind: "rmdir"; readonly path: string };
