import { accessSync, constants } from "node:fs";
import { isByteStream } from "@toolrail/core";
import { FileNotFoundError, fileError, isWithinAny, OpenFile } from "@toolrail/validators";
import { contentHash } from "../disk/content-hash.ts";
import { withoutPrivileges } from "../disk/extended-attributes.ts";
import { type FileState, isSparse } from "../disk/file-state.ts";
import { existsError, notAFileError } from "../staging/change-errors.ts";
import { agreesWith, type Content, piecesOf, withContent } from "../staging/file-content.ts";
import { Staged, type Staging } from "../staging/staging.ts";
import type { Written } from "../staging/write-content.ts";
import type { Operation } from "../store/operation.ts";
import { requirePermitted } from "./list-tree.ts";
import { NewFolders } from "./new-folders.ts";
import { planDelete, planMove } from "./plan-removal.ts";
import { NEW_FOLDER, PlannedTree } from "./planned-tree.ts";

const SEAM_BYTES = 4096;

export interface WriteOptions {
  /** Default: the replaced file's, or 0o666. The umask narrows it for a new file. */
  mode?: number | undefined;
  /** Default: true. */
  overwrite?: boolean | undefined;
  modified?: Date | undefined;
  /** The file that this one stands in for. It gets that mode, ACL and, if possible, owner. */
  like?: FileState | undefined;
  /** The file that the content is a copy of, whose holes it keeps and, if it is new, whose ACL. */
  source?: FileState | undefined;
}

export interface WriteResult extends Written {
  readonly changed: boolean;
}

/**
 * What a plan works with. Each method checks a step and stages what it needs; nothing shows until
 * the plan has returned. Paths are real, and each call is awaited before the next.
 */
export class Change {
  readonly tree: PlannedTree;
  readonly newFolders: NewFolders;
  /** Files that the plan has read, which need not be read again for their backup or hash. */
  readonly contents: Map<string, Buffer> = new Map();
  /** For each file that is appended to: the staged file with what it gains. */
  readonly tails: Map<string, string> = new Map();
  readonly #locked: ReadonlySet<string>;

  constructor(
    readonly operation: Operation,
    readonly staging: Staging,
    locked: readonly string[],
    /** A rename has proved impossible, so moves are copies and deletes. */
    readonly acrossDevices: boolean,
  ) {
    this.#locked = new Set(locked);
    this.newFolders = new NewFolders(staging, this.#locked);
    this.tree = new PlannedTree(operation, this.newFolders);
  }

  /** What is at `path` after the steps so far. A link is not followed. */
  stat(path: string): FileState | null {
    return this.tree.stat(path);
  }

  /** The same, for what must be there. */
  existing(path: string): FileState {
    const state = this.stat(path);
    if (!state) throw new FileNotFoundError(this.operation.show(path));
    return state;
  }

  /** A file's bytes as they are on the disk. Do not change them. */
  read(path: string, maxBytes: number = this.operation.sandbox.maxReadBytes): Buffer {
    let bytes = this.contents.get(path);
    if (bytes) return bytes;
    // Its stamp is taken first, so that any later write is noticed.
    if (!this.tree.onDisk(path)) throw new FileNotFoundError(this.operation.show(path));
    bytes = this.#withFile(path, (file) => file.readAll(maxBytes));
    this.contents.set(path, bytes);
    return bytes;
  }

  /** A file's bytes from `start` on, for one use. The caller knows that they are few enough. */
  readFrom(path: string, start = 0): Buffer {
    return this.#withFile(path, (file) => file.read(start, file.stats.size));
  }

  write(path: string, content: Content | Staged, options: WriteOptions = {}): Promise<WriteResult> {
    return this.#plan(path, "file", async () => {
      const old = this.#replaceable(path, options.overwrite);
      const oldFile = old?.type === "file" ? old : undefined;
      const { like, source, modified } = options;
      const mode = like?.mode ?? (oldFile && (options.mode ?? oldFile.mode));
      const mayBeEqual = oldFile && mode === oldFile.mode && !this.tree.entries.has(path);

      const pieces = content instanceof Staged || isByteStream(content) ? null : piecesOf(content);
      const size = pieces?.reduce((sum, piece) => sum + piece.length, 0);
      if (pieces && mayBeEqual && size === oldFile.size && (await this.#holds(path, pieces))) {
        return { bytes: size, hash: contentHash(pieces), changed: false };
      }
      const folder = this.tree.prepareParent(path);
      const place = old ? undefined : this.newFolders.placeFor(path);
      const createMode = mode === undefined ? (options.mode ?? 0o666) : 0o600;
      const staged =
        content instanceof Staged
          ? content
          : await this.staging.stage(folder, pieces ?? content, {
              file: place,
              mode: createMode,
              sparse: isSparse(source ?? like ?? oldFile),
              bytes: source?.allocated ?? source?.size,
            });
      const { bytes } = staged;
      if (!pieces && mayBeEqual && bytes === oldFile.size && (await this.#holds(path, staged))) {
        this.staging.release(staged);
        return { bytes, hash: staged.hash, changed: false };
      }

      // A rename needs no permission on the file, but a read-only file is meant to stay as it is.
      if (oldFile && !like && !this.tree.entries.has(path)) accessSync(path, constants.W_OK);
      const owner = like ?? oldFile;
      const copied = source?.attributes && withoutPrivileges(source.attributes);
      const extended = owner ? (owner.attributes ?? {}) : copied;
      const attributes = { mode, owner, needsOwner: !like, modified, extended };
      const state = await this.staging.seal(staged, path, attributes);
      // Only now, while the disk is busy with the flush.
      const hash = pieces ? contentHash(pieces) : staged.hash;
      this.#put(path, staged.file, { ...state, hash }, staged.file === place);
      return { bytes, hash, changed: true };
    });
  }

  /** Where the bytes that `path` is going to have are now: staged, at a move's source, or there. */
  sourceOf(path: string): string {
    return this.tree.sources.get(path) ?? path;
  }

  /** Copies one file, as it is after the steps so far. */
  copy(from: string, to: string, options?: WriteOptions): Promise<WriteResult> {
    const file = this.sourceOf(from);
    const source = this.tree.onDisk(file) ?? undefined;
    return withContent(this.operation, file, (bytes) =>
      this.write(to, bytes, { source, ...options }),
    );
  }

  /** Adds to a file in place, or creates it. It must be the change's only step on that file. */
  append(path: string, content: Content | Staged): Promise<WriteResult> {
    return this.#plan(path, "file", async () => {
      const old = this.stat(path);
      if (!old) {
        return content instanceof Staged
          ? this.copy(content.file, path)
          : this.write(path, content);
      }
      if (old.type !== "file") throw notAFileError(this.operation, path, old);
      this.tree.prepareParent(path);
      accessSync(path, constants.W_OK);
      const tail = content instanceof Staged ? content : await this.staging.stagePrivately(content);
      this.staging.release(tail);
      if (tail.bytes > 0) {
        const { size, stamp } = old;
        const entry = this.tree.set(path, { ...old, size: size + tail.bytes });
        Object.assign(entry, { kind: "append", seam: this.seamAt(path, size) });
        this.tree.steps.push({ kind: "append", path, size, stamp, tail: tail.file });
        this.tails.set(path, tail.file);
      }
      return { bytes: tail.bytes, hash: undefined, changed: tail.bytes > 0 };
    });
  }

  /** Cuts a file off in place. It must be the change's only step on that file. */
  truncate(path: string, size: number): Promise<void> {
    return this.#plan(path, "file", async () => {
      const old = this.stat(path);
      if (!old || old.size <= size) return;
      this.tree.prepareParent(path);
      const entry = this.tree.set(path, { ...old, size });
      entry.kind = "truncate";
      const tail = this.staging.backupFor(entry);
      this.tree.steps.push({ kind: "truncate", path, size, stamp: old.stamp, tail });
    });
  }

  /** Makes a symbolic link. Where it points is the caller's to judge. */
  link(path: string, target: string, { overwrite = true } = {}): Promise<void> {
    return this.#plan(path, "link", async () => {
      if (this.#replaceable(path, overwrite)?.target === target) return;
      const { file, state } = this.staging.stageLink(this.tree.prepareParent(path), target);
      this.#put(path, file, state);
    });
  }

  /** Leaves a folder that exists as it is. */
  makeFolder(
    path: string,
    { mode, like }: Pick<WriteOptions, "mode" | "like"> = {},
  ): Promise<void> {
    return this.#plan(path, "folder", async () => {
      const old = this.stat(path);
      if (old && old.type !== "folder")
        throw fileError({ code: "ENOTDIR" }, this.operation.show(path));
      if (old && old !== NEW_FOLDER) return;
      const stagingFolder = this.tree.prepareParent(path);
      this.tree.set(path, NEW_FOLDER);
      // Its owner must be able to fill it first.
      // With an ACL, the group's bits are its mask, and would open the folder to the whole group.
      const working = like?.attributes ? 0o700 : (like?.mode ?? mode ?? 0o777) | 0o700;
      if (!old) this.tree.steps.push(...this.newFolders.make(path, working, stagingFolder));
      if (like?.attributes) this.staging.requireAttributes(stagingFolder, path, like.attributes);
      if (like) this.tree.steps.push({ kind: "imitate", path, like });
      else if (mode !== undefined && (old || mode !== working)) {
        this.tree.steps.push({ kind: "chmod", path, mode });
      }
    });
  }

  /** Deletes a file, a link or a whole folder, if it is there. */
  delete(path: string): Promise<void> {
    return this.#plan(path, this.stat(path)?.type ?? "folder", () => planDelete(this, path));
  }

  move(from: string, to: string, { overwrite = false } = {}): Promise<void> {
    const type = this.stat(from)?.type ?? "folder";
    return this.#plan(from, type, () =>
      this.#plan(to, type, () => planMove(this, from, to, overwrite)),
    );
  }

  /** The hash of the bytes just before `position`: an entry's `seam`. */
  seamAt(path: string, position: number): string {
    const start = Math.max(0, position - SEAM_BYTES);
    return contentHash(this.#withFile(path, (file) => file.read(start, position - start)));
  }

  async #plan<Result>(
    path: string,
    type: FileState["type"],
    plan: () => Promise<Result>,
  ): Promise<Result> {
    if (!isWithinAny(path, this.#locked))
      throw new Error(`${path} is not among the paths of this change.`);
    requirePermitted(this.operation, path, type, "write");
    await this.operation.pace();
    try {
      return await plan();
    } catch (cause) {
      throw fileError(cause, this.operation.show(path));
    }
  }

  #replaceable(path: string, overwrite = true): FileState | null {
    const old = this.stat(path);
    if (old?.type === "folder" || old?.type === "other")
      throw notAFileError(this.operation, path, old);
    if (old && !overwrite) throw existsError(this.operation, path);
    return old;
  }

  async #holds(path: string, content: Buffer[] | Staged): Promise<boolean> {
    const { operation } = this;
    if (content instanceof Staged) {
      return withContent(operation, content.file, (bytes) => agreesWith(operation, path, bytes));
    }
    const known = this.contents.get(path);
    if (!known) return agreesWith(operation, path, content);
    let end = 0;
    return content.every((piece) => {
      end += piece.length;
      return piece.equals(known.subarray(end - piece.length, end));
    });
  }

  #put(path: string, from: string, state: FileState, isInPlace = false): void {
    const replaces = this.stat(path)?.stamp;
    if (!isInPlace)
      this.tree.steps.push({ kind: "rename", from, path, stamp: state.stamp, replaces });
    this.tree.sources.set(path, from);
    this.tree.set(path, state);
  }

  #withFile<Result>(path: string, use: (file: OpenFile) => Result): Result {
    const file = new OpenFile(path, this.operation.show(path));
    try {
      return use(file);
    } finally {
      file.close();
    }
  }
}
