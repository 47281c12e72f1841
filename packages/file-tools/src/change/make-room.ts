import { ToolError } from "@toolrail/core";
import { BLOCK_BYTES } from "../history/drop-changes.ts";
import type { ChangeRecord } from "../history/format.ts";
import { freeDiskSpace, stayUnderCap } from "../history/retention.ts";
import { backupBytes } from "./back-up.ts";
import type { Workplace } from "./workplace.ts";

/** About what an entry and its step take up in a record. */
const ENTRY_BYTES = 512;

/**
 * Makes room in history for a change and its backups, or refuses it. With `backupIfRoom` it takes
 * the backups out of the record instead, and gives false.
 */
export async function makeRoomForRecord(
  place: Workplace,
  { entries, undoes }: ChangeRecord,
  backupIfRoom = false,
): Promise<boolean> {
  const sizes = entries.map(backupBytes);
  const backups = sizes.reduce((sum, size) => sum + size, 0);
  const record = inWholeBlocks(entries.length * ENTRY_BYTES);
  const bytes = sizes.reduce((sum, size) => sum + inWholeBlocks(size), record);
  const isOverCap = backups > place.sandbox.maxHistoryBytes;
  const fits = !isOverCap && ((await freeDiskSpace(place, bytes, undoes)) || backups === 0);
  if (!fits && !backupIfRoom) throw noRoomError(place, backups, isOverCap);
  if (!fits) for (const entry of entries) entry.backup = undefined;
  await stayUnderCap(place, fits ? bytes : record, undoes);
  return fits;
}

function inWholeBlocks(bytes: number): number {
  return Math.ceil(bytes / BLOCK_BYTES) * BLOCK_BYTES;
}

function noRoomError({ store, sandbox }: Workplace, bytes: number, isOverCap: boolean): ToolError {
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
