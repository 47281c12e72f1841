import type { Change, WriteResult } from "@toolrail/workspace/tools";
import { existsError } from "@toolrail/workspace/tools";

/**
 * Lets `write` replace the file at `path` only with `overwrite`, or with the very content that it
 * has. That makes a repeated call harmless, however long ago the first one was.
 */
export async function writeIfAllowed(
  change: Change,
  path: string,
  overwrite: boolean,
  write: () => Promise<WriteResult>,
): Promise<WriteResult> {
  const exists = change.stat(path) !== null;
  const result = await write();
  if (exists && result.changed && !overwrite) throw existsError(change.operation, path);
  return result;
}
