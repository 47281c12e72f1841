import { ToolError } from "@toolrail/core";
import type { ChangeRecord, Entry } from "../store/format.ts";
import type { Operation } from "../store/operation.ts";
import { BLOCK_BYTES } from "./drop-changes.ts";
import { freeDiskSpace, stayUnderCap } from "./retention.ts";

/** About what an entry and its step take up in a record. */
const ENTRY_BYTES = 512;

/**
 * Makes room in history for a change and its backups, or refuses it. A full disk must block no undo,
 * so one that overrides nothing goes without its backups instead, and this gives false.
 */
export async function makeRoomForRecord(
  operation: Operation,
  { entries, undoes, forced }: ChangeRecord,
  deltaBytes: number,
): Promise<boolean> {
  const sizes = entries.map(backupBytes);
  const backups = sizes.reduce((sum, size) => sum + size, 0);
  const record = inWholeBlocks(entries.length * ENTRY_BYTES);
  const bytes = sizes.reduce((sum, size) => sum + inWholeBlocks(size), record);
  const isOverCap = backups > operation.sandbox.maxHistoryBytes;
  const fits = !isOverCap && ((await freeDiskSpace(operation, bytes, undoes)) || backups === 0);
  if (!fits && (!undoes || forced)) throw noRoomError(operation, backups, isOverCap);
  if (!fits) for (const entry of entries) entry.backup = undefined;
  await stayUnderCap(operation, (fits ? bytes : record) + inWholeBlocks(deltaBytes), undoes);
  return fits;
}

/** The bytes that an entry's backup is going to take up. */
function backupBytes({ backup, before, kind, after }: Entry): number {
  if (!backup || !before) return 0;
  const size = before.size - (kind === "truncate" ? (after?.size ?? 0) : 0);
  return Math.min(size, before.allocated ?? size);
}

function inWholeBlocks(bytes: number): number {
  return Math.ceil(bytes / BLOCK_BYTES) * BLOCK_BYTES;
}

function noRoomError({ store, sandbox }: Operation, bytes: number, isOverCap: boolean): ToolError {
  const room = isOverCap
    ? `history may hold only ${sandbox.maxHistoryBytes}`
    : `the disk of ${store.root} has no room for them`;
  return new ToolError({
    code: "DISK_FULL",
    message: `The backup of this change needs ${bytes} bytes, and ${room}. Nothing was changed.`,
    suggestion: isOverCap
      ? "Change less at once, or have the owner raise maxHistoryBytes."
      : "Free some space there, or set TOOLRAIL_STATE_DIR to another folder.",
  });
}
