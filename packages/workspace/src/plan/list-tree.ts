import { type Dirent, promises as disk } from "node:fs";
import { sep } from "node:path";
import { FileToolError, fileError } from "@toolrail/validators";
import { type FileState, stateAt, typeOf } from "../disk/file-state.ts";
import { isStagingName } from "../disk/staging-name.ts";
import type { Operation } from "../store/operation.ts";

export interface TreeItem {
  readonly path: string;
  readonly type: FileState["type"];
}

/** Everything below a folder, each folder before its contents. Links are not followed. */
export async function listTree(
  operation: Operation,
  folder: string,
  items: TreeItem[] = [],
): Promise<TreeItem[]> {
  for (const entry of await entriesIn(operation, folder)) {
    await operation.pace();
    const path = `${folder}${sep}${entry.name}`;
    if (isStagingName(entry.name)) throw busyError(operation.show(path));
    if (entry.name.includes("\uFFFD") && !stateAt(path))
      throw unnameableError(operation.show(path));
    items.push({ path, type: typeOf(entry) });
    if (entry.isDirectory()) await listTree(operation, path, items);
  }
  return items;
}

/** Throws the policy's own refusal. It makes no system call for a path that is allowed. */
export function requirePermitted(
  { sandbox: { paths } }: Operation,
  path: string,
  type: FileState["type"],
  access: "read" | "write",
): void {
  const kind = type === "folder" ? "folder" : "file";
  if (paths.policy.permits(path, kind, access)) return;
  paths.validate(path, { access, kind, followLink: false });
  // Only a folder in the place of a file, or a link among its parents, gets this far.
  throw fileError({ code: "EISDIR" }, paths.display(path));
}

async function entriesIn(operation: Operation, folder: string): Promise<Dirent[]> {
  try {
    const entries = await disk.readdir(folder, { withFileTypes: true });
    return entries.sort((left, right) => (left.name < right.name ? -1 : 1));
  } catch (cause) {
    throw fileError(cause, operation.show(folder));
  }
}

function busyError(path: string): FileToolError {
  return new FileToolError({
    code: "FILE_LOCKED",
    message: `Another call is still writing into this folder, to ${path}.`,
    suggestion: "Try again when it has finished. If none is running, delete that file first.",
    path,
  });
}

function unnameableError(path: string): FileToolError {
  return new FileToolError({
    code: "INVALID_PATH",
    message: `The name of ${path} is not valid UTF-8, so it can be neither checked nor backed up.`,
    suggestion: "Rename it with another program first.",
    path,
  });
}
