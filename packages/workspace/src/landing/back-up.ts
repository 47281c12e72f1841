import { closeSync, openSync } from "node:fs";
import type { Change } from "../plan/change.ts";
import { type Content, withContent } from "../staging/file-content.ts";
import { writeContent } from "../staging/write-content.ts";
import type { Entry } from "../store/format.ts";
import { backupFile } from "../store/records.ts";

/** Decides which entries need a backup: those whose old bytes will be nowhere else. */
export function nameBackups({ tree, staging }: Change): void {
  for (const entry of tree.entries.values()) {
    if (entry.kind === "rename" && !isPlainRename(entry, tree.entries)) entry.kind = undefined;
    const { kind, after } = entry;
    const keepsItsBytes =
      kind === "append" || kind === "unchanged" || (kind === "rename" && !after);
    if (entry.before?.type === "file" && !keepsItsBytes) staging.backupFor(entry);
  }
}

/**
 * Copies the old content into the state folder, and starts to flush it. A hard link would be
 * quicker, but would change along with any other link to, or open handle on, the old file.
 */
export async function makeBackups(change: Change): Promise<void> {
  for (const { path, backup, kind, after } of change.tree.entries.values()) {
    if (!backup) continue;
    const keep = (content: Content): Promise<void> => writeBackup(change, backup, content);
    const start = kind === "truncate" ? after?.size : 0;
    const known = change.contents.get(path)?.subarray(start);
    await (known ? keep(known) : withContent(change.operation, path, keep, start));
  }
}

/** False once another step of the same change has touched either end. */
function isPlainRename(entry: Entry, entries: ReadonlyMap<string, Entry>): boolean {
  const partner = entries.get(entry.partner ?? "");
  if (partner?.partner !== entry.path) return false;
  const [source, destination] = entry.after ? [partner, entry] : [entry, partner];
  return source.after === null && source.before !== null && destination.after === source.before;
}

async function writeBackup(change: Change, backup: string, content: Content): Promise<void> {
  const { operation, staging } = change;
  const file = backupFile(operation.store, backup);
  const descriptor = operation.store.write(() => openSync(file, "wx", 0o600));
  try {
    await writeContent(operation, descriptor, content, { sparse: true });
  } catch (cause) {
    closeSync(descriptor);
    throw operation.store.error(cause);
  }
  await staging.flusher.add(descriptor);
}
