import { promises as disk, mkdirSync, readFileSync, unlinkSync } from "node:fs";
import { join } from "node:path";
import { ToolError } from "@toolrail/core";
import { fileError, type Sandbox } from "@toolrail/validators";

/** Raised with any change to the layout or to the types in format.ts. */
export const FORMAT_VERSION = 1;

/** The part of the state folder that locks and history live in. */
export interface Store {
  readonly root: string;
  /** The locks and journals of changes under way. */
  readonly pending: string;
  /** One record for each change, and its backups. */
  readonly changes: string;
  /** One log for each path that was changed. */
  readonly files: string;
  /** Room that is held back, so that a change can still be undone when the disk is full. */
  readonly reserve: string;
  /** Its length counts the blocks that history takes up. It is kept once a cap has been set. */
  readonly usage: string;
}

export function storeOf({ stateDir }: Sandbox): Store {
  const root = join(stateDir, `history-v${FORMAT_VERSION}`);
  const at = (name: string): string => `${root}/${name}`;
  return {
    root,
    pending: at("pending"),
    changes: at("changes"),
    files: at("files"),
    reserve: at("reserve"),
    usage: at("usage"),
  };
}

/** Writes to the store, which is created on first use, and again if somebody has removed it. */
export function writeToStore<Result>(store: Store, write: () => Result): Result {
  try {
    try {
      return write();
    } catch (error) {
      if (!hasErrno(error, "ENOENT")) throw error;
      for (const folder of [store.pending, store.changes, store.files]) {
        mkdirSync(folder, { recursive: true, mode: 0o700 });
      }
      return write();
    }
  } catch (cause) {
    throw storeError(store, cause);
  }
}

export function readStored(store: Store, file: string): string | undefined {
  return unlessMissing(store, () => readFileSync(file, "utf8"));
}

export async function listStored(store: Store, folder: string): Promise<string[]> {
  try {
    return await disk.readdir(folder);
  } catch (cause) {
    if (hasErrno(cause, "ENOENT")) return [];
    throw storeError(store, cause);
  }
}

export function removeStored(store: Store, file: string): void {
  unlessMissing(store, () => unlinkSync(file));
}

/** A write that was cut off leaves a part of a line or document, which counts as not written. */
export function parseStored<Value>(text: string | undefined): Value | undefined {
  try {
    return text ? JSON.parse(text) : undefined;
  } catch {
    return undefined;
  }
}

export function storeError(store: Store, cause: unknown): ToolError {
  if (ToolError.isInstance(cause)) return cause;
  const isFull = fileError(cause, store.root).code === "DISK_FULL";
  const problem = isFull ? "the disk is full" : (cause as NodeJS.ErrnoException).code;
  return new ToolError({
    code: isFull ? "DISK_FULL" : "STATE_UNAVAILABLE",
    message: `Locks and backups cannot be kept in ${store.root}: ${problem ?? cause}.`,
    suggestion: `${isFull ? "Free some space there" : "Make it writable"}, or set TOOLRAIL_STATE_DIR to another folder.`,
    cause,
  });
}

export function hasErrno(error: unknown, ...codes: string[]): boolean {
  return codes.includes((error as NodeJS.ErrnoException | undefined)?.code ?? "");
}

export function unlessMissing<Result>(store: Store, use: () => Result): Result | undefined {
  try {
    return use();
  } catch (cause) {
    if (hasErrno(cause, "ENOENT")) return undefined;
    throw storeError(store, cause);
  }
}
