import {
  closeSync,
  fchmodSync,
  fchownSync,
  fstatSync,
  futimesSync,
  mkdirSync,
  openSync,
  symlinkSync,
} from "node:fs";
import { dirname, join, sep } from "node:path";
import { isByteStream } from "@toolrail/core";
import { FilePermissionError } from "@toolrail/validators";
import { backupFile } from "../history/change-record.ts";
import type { Entry } from "../history/format.ts";
import { hasErrno, storeError } from "../history/store.ts";
import { notAFileError } from "./change-errors.ts";
import type { Content } from "./file-content.ts";
import { type FileState, stateAt, stateOf } from "./file-state.ts";
import { Flusher } from "./flush.ts";
import type { Journal } from "./journal.ts";
import { stagingName } from "./staging-name.ts";
import type { Workplace } from "./workplace.ts";
import { type Written, writeContent } from "./write-content.ts";

/** More go into a temporary folder, as a folder that once held thousands never shrinks again. */
const MAX_LOOSE_FILES = 32;

/** Content that is already on the disk, under a temporary name. */
export class Staged implements Written {
  constructor(
    readonly file: string,
    readonly bytes: number,
    /** Only a stream is hashed on its way. */
    readonly hash: string | undefined,
  ) {}
}

export interface Attributes {
  readonly mode?: number | undefined;
  readonly owner?: Pick<FileState, "uid" | "gid"> | undefined;
  /** Failing to keep the owner is an error. */
  readonly needsOwner?: boolean;
  readonly modified?: Date | undefined;
}

/** The temporary files of one change. */
export class Staging {
  readonly flusher: Flusher = new Flusher();
  /** Stays open until the file is sealed. */
  readonly #descriptors = new Map<Staged, number>();
  readonly #folders = new Map<string, { count: number; nest?: string }>();
  #names = 0;
  #backups = 0;

  constructor(
    private readonly place: Workplace,
    private readonly journal: Journal,
  ) {}

  /** A fresh name in or below `folder`. What gets that name is removed when the change ends. */
  reserve(folder: string): string {
    const name = stagingName(this.journal.id, this.#names++);
    const use = this.#folders.get(folder) ?? { count: 0 };
    this.#folders.set(folder, use);
    if (use.nest) return `${use.nest}${sep}${name}`;
    const path = join(folder, name);
    this.journal.expectTemporary(path);
    if (++use.count <= MAX_LOOSE_FILES) return path;
    mkdirSync(path, 0o700);
    use.nest = path;
    return this.reserve(folder);
  }

  /** Names the entry's backup, which is made once the whole change is planned. */
  backupFor(entry: Entry): string {
    entry.backup ??= `${this.journal.id}.${this.#backups++}.bak`;
    return backupFile(this.place.store, entry.backup);
  }

  /** `mode` is narrowed by the umask. */
  async stage(folder: string, content: Content, mode: number): Promise<Staged> {
    const file = this.reserve(folder);
    const descriptor = openSync(file, "wx", mode);
    try {
      const { bytes, hash } = await writeContent(this.place, descriptor, content, {
        hashed: isByteStream(content),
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
    if (old?.type === "folder") throw notAFileError(this.place, path, old);
    let folder = dirname(path);
    while (stateAt(folder)?.type !== "folder") folder = dirname(folder);
    return this.stage(folder, content, old ? 0o600 : 0o666);
  }

  /** Stages in the state folder, for bytes that are not going to be renamed into place. */
  async stagePrivately(content: Content): Promise<Staged> {
    const { store } = this.place;
    try {
      return await this.stage(store.pending, content, 0o600);
    } catch (cause) {
      throw hasErrno(cause, "ENOSPC", "EDQUOT", "EFBIG") ? storeError(store, cause) : cause;
    }
  }

  stageLink(folder: string, target: string): { file: string; state: FileState } {
    const file = this.reserve(folder);
    symlinkSync(target, file);
    return { file, state: stateAt(file) as FileState };
  }

  /** Gives a staged file its last attributes, for its place at `path`, and starts to flush it. */
  async seal(staged: Staged, path: string, attributes: Attributes): Promise<FileState> {
    const descriptor = this.#descriptors.get(staged) as number;
    const { mode, owner, modified } = attributes;
    // In this order, because a change of owner clears the set-user-id bit.
    if (owner) this.#setOwner(descriptor, path, owner, attributes.needsOwner);
    if (mode !== undefined) fchmodSync(descriptor, mode);
    if (modified) futimesSync(descriptor, modified, modified);
    const state = stateOf(fstatSync(descriptor, { bigint: true }));
    this.#descriptors.delete(staged);
    await this.flusher.add(descriptor);
    return state;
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

  #setOwner(
    descriptor: number,
    realPath: string,
    { uid, gid }: NonNullable<Attributes["owner"]>,
    isNeeded = false,
  ): void {
    const now = fstatSync(descriptor);
    try {
      if (now.uid !== uid || now.gid !== gid) fchownSync(descriptor, uid, gid);
    } catch (cause) {
      if (!isNeeded) return;
      const path = this.place.show(realPath);
      throw new FilePermissionError({
        message: `${path} belongs to ${uid}:${gid}, and replacing it would change its owner.`,
        suggestion: "Run as its owner. To take it over, delete it and write it anew.",
        path,
        cause,
      });
    }
  }
}
