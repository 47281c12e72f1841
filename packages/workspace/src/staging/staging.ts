import {
  closeSync,
  fchmodSync,
  fchownSync,
  fstatSync,
  futimesSync,
  mkdirSync,
  openSync,
  statSync,
  symlinkSync,
} from "node:fs";
import { dirname, join, sep } from "node:path";
import { hasErrno, isByteStream } from "@toolrail/core";
import { FilePermissionError } from "@toolrail/validators";
import { type ExtendedAttributes, writeAttributes } from "../disk/extended-attributes.ts";
import { type FileState, isSparse, stateAt } from "../disk/file-state.ts";
import { Flusher } from "../disk/flush.ts";
import { stagingName } from "../disk/staging-name.ts";
import { freeDiskSpace } from "../retention/retention.ts";
import type { Entry } from "../store/format.ts";
import type { Journal } from "../store/journal.ts";
import type { Operation } from "../store/operation.ts";
import { backupFile } from "../store/records.ts";
import { notAFileError } from "./change-errors.ts";
import { type Content, piecesOf, withContent } from "./file-content.ts";
import { type Written, writeContent } from "./write-content.ts";

/** More go into a temporary folder, as a folder that once held thousands never shrinks again. */
const MAX_LOOSE_FILES = 32;

/** Every change begins by making sure of this much room. */
const SMALL_BYTES = 8192;

/** Content that is already on the disk, under a temporary name. */
export class Staged implements Written {
  constructor(
    readonly file: string,
    readonly bytes: number,
    /** Only a stream is hashed on its way. */
    readonly hash: string | undefined,
  ) {}
}

export interface Metadata {
  readonly mode?: number | undefined;
  readonly owner?: Pick<FileState, "uid" | "gid"> | undefined;
  /** Failing to keep the owner is an error. */
  readonly needsOwner?: boolean;
  readonly modified?: Date | undefined;
  /** Default: whatever a new file inherits from its folder. */
  readonly extended?: ExtendedAttributes | undefined;
}

export interface StageOptions {
  /** Its place in a staged folder. Default: a temporary name of its own. */
  readonly file?: string | undefined;
  /** It is narrowed by the umask. */
  readonly mode: number;
  readonly sparse?: boolean | undefined;
  /** The disk space that a stream is going to need, if that is known. */
  readonly bytes?: number | undefined;
}

/** The temporary files of one change. */
export class Staging {
  readonly flusher: Flusher = new Flusher();
  /** Stays open until the file is sealed. */
  readonly #descriptors = new Map<Staged, number>();
  readonly #folders = new Map<string, { count: number; subfolder?: string }>();
  #names = 0;
  #backups = 0;
  /** The id that the change gets in history. It is chosen under the lock. */
  changeId = "";

  constructor(
    private readonly operation: Operation,
    private readonly journal: Journal,
    /** The change that this one reverts, which must not be dropped to make room. */
    private readonly undoes: string | undefined,
  ) {}

  /** A fresh name in or below `folder`. What gets that name is removed when the change ends. */
  reserve(folder: string): string {
    const name = stagingName(this.journal.id, this.#names++);
    const use = this.#folders.get(folder) ?? { count: 0 };
    this.#folders.set(folder, use);
    if (use.subfolder) return `${use.subfolder}${sep}${name}`;
    const path = join(folder, name);
    this.journal.addTemporary(path);
    if (++use.count <= MAX_LOOSE_FILES) return path;
    mkdirSync(path, 0o700);
    use.subfolder = path;
    return this.reserve(folder);
  }

  /** Names the entry's backup, which is made once the whole change is planned. */
  backupFor(entry: Entry): string {
    entry.backup ??= `${this.changeId}.${this.#backups++}.bak`;
    return backupFile(this.operation.store, entry.backup);
  }

  async stage(folder: string, content: Content, options: StageOptions): Promise<Staged> {
    const { mode, sparse, file = this.reserve(folder) } = options;
    await this.#makeRoomIn(folder, options.bytes ?? knownBytes(content));
    const descriptor = openSync(file, "wx", mode);
    try {
      const { bytes, hash } = await writeContent(this.operation, descriptor, content, {
        hashed: isByteStream(content),
        sparse,
      });
      const staged = new Staged(file, bytes, hash);
      this.#descriptors.set(staged, descriptor);
      return staged;
    } catch (error) {
      closeSync(descriptor);
      throw error;
    }
  }

  /** Stages in the nearest folder above `path` that exists. */
  stageNear(path: string, content: Content): Promise<Staged> {
    const old = stateAt(path);
    // Above a root, even a temporary file would be outside the sandbox.
    if (old?.type === "folder") throw notAFileError(this.operation, path, old);
    let folder = dirname(path);
    while (stateAt(folder)?.type !== "folder") folder = dirname(folder);
    return this.stage(folder, content, { mode: old ? 0o600 : 0o666, sparse: isSparse(old) });
  }

  /** Stages in the state folder, for bytes that are not going to be renamed into place. */
  async stagePrivately(content: Content): Promise<Staged> {
    const { store } = this.operation;
    try {
      return await this.stage(store.pending, content, { mode: 0o600 });
    } catch (cause) {
      throw hasErrno(cause, "ENOSPC", "EDQUOT", "EFBIG") ? store.error(cause) : cause;
    }
  }

  /** Copies a file into the state folder until the change ends, and starts to flush the copy. */
  async keepCopy(path: string): Promise<string> {
    const copy = await withContent(this.operation, path, (content) => this.stagePrivately(content));
    await this.seal(copy, path, {});
    return copy.file;
  }

  /** A new folder gets its attributes after the change has landed, too late to refuse it. */
  requireAttributes(folder: string, path: string, attributes: ExtendedAttributes): void {
    const trial = this.reserve(folder);
    mkdirSync(trial, 0o700);
    writeAttributes(trial, attributes, this.operation.show(path));
  }

  stageLink(folder: string, target: string): { file: string; state: FileState } {
    const file = this.reserve(folder);
    symlinkSync(target, file);
    return { file, state: stateAt(file) as FileState };
  }

  /** Gives a staged file the metadata that it is to have at `path`, closes it and starts to flush it. */
  async seal(staged: Staged, path: string, attributes: Metadata): Promise<FileState> {
    const descriptor = this.#descriptors.get(staged) as number;
    const { mode, owner, modified, extended } = attributes;
    // In this order: a new owner clears privileges, and an ACL sets the group's mode bits.
    if (owner) this.#setOwner(descriptor, path, owner, attributes.needsOwner);
    if (extended) writeAttributes(staged.file, extended, this.operation.show(path));
    // Windows and SMB set a file's times when its writer closes it, so another handle flushes.
    const flushed = openSync(staged.file, process.platform === "win32" ? "r+" : "r");
    try {
      if (mode !== undefined) fchmodSync(descriptor, mode);
      if (modified) futimesSync(descriptor, modified, modified);
      this.release(staged);
    } finally {
      await this.flusher.add(flushed);
    }
    return { ...(stateAt(staged.file) as FileState), attributes: emptyAsNone(extended) };
  }

  /** For a staged file that needs no flush. */
  release(staged: Staged): void {
    const descriptor = this.#descriptors.get(staged);
    this.#descriptors.delete(staged);
    if (descriptor !== undefined) closeSync(descriptor);
  }

  async close(): Promise<void> {
    for (const staged of this.#descriptors.keys()) this.release(staged);
    await this.flusher.idle();
  }

  /** History gives way to new content that shares its disk. */
  async #makeRoomIn(folder: string, bytes: number): Promise<void> {
    const { operation } = this;
    if (bytes < SMALL_BYTES || statSync(folder).dev !== statSync(operation.store.root).dev) return;
    await freeDiskSpace(operation, bytes, this.undoes);
  }

  #setOwner(
    descriptor: number,
    realPath: string,
    { uid, gid }: NonNullable<Metadata["owner"]>,
    isNeeded = false,
  ): void {
    const now = fstatSync(descriptor);
    try {
      if (now.uid !== uid || now.gid !== gid) fchownSync(descriptor, uid, gid);
    } catch (cause) {
      if (!isNeeded) return;
      const path = this.operation.show(realPath);
      throw new FilePermissionError({
        message: `${path} belongs to ${uid}:${gid}, and replacing it would change its owner.`,
        suggestion: "Run as its owner. To take it over, delete it and write it anew.",
        path,
        cause,
      });
    }
  }
}

function knownBytes(content: Content): number {
  if (isByteStream(content)) return 0;
  return piecesOf(content).reduce((sum, piece) => sum + piece.length, 0);
}

function emptyAsNone(attributes: ExtendedAttributes = {}): ExtendedAttributes | undefined {
  return Object.keys(attributes).length > 0 ? attributes : undefined;
}
