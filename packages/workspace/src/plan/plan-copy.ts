import { FileToolError, overlap } from "@toolrail/validators";
import { withoutPrivileges } from "../disk/extended-attributes.ts";
import { existsError, notAFileError } from "../staging/change-errors.ts";
import { agreesWith, withContent } from "../staging/file-content.ts";
import type { Change } from "./change.ts";
import { listTree, requirePermitted, type TreeItem } from "./list-tree.ts";
import { requireFileName } from "./require-file-name.ts";

/** With `overwrite`, a folder is merged into one that exists. Links inside it stay links. */
export async function planCopy(
  change: Change,
  from: string,
  to: string,
  overwrite: boolean,
): Promise<void> {
  const { operation } = change;
  const state = change.existing(from);
  const old = change.stat(to);
  if (old?.type === "folder" && state.type !== "folder") requireFileName(`${operation.show(to)}/`);
  if (overlap([from], [to])) {
    throw new FileToolError({
      code: "INVALID_PATH",
      message: `${operation.show(from)} cannot be copied to ${operation.show(to)}: one holds, or is, the other.`,
      suggestion: "Choose a place outside it.",
      path: operation.show(to),
    });
  }
  const items = [{ path: from, type: state.type }];
  if (state.type === "folder") await listTree(operation, from, items);
  const copyPath = (item: TreeItem): string => to + item.path.slice(from.length);
  for (const item of items) {
    requirePermitted(operation, item.path, item.type, "read");
    requirePermitted(operation, copyPath(item), item.type, "write");
    if (item.type === "other") throw notAFileError(operation, item.path, item);
    await operation.pace();
  }
  for (const item of items) {
    if (!old || overwrite) await copyItem(change, item.path, copyPath(item));
    else if (!(await isCopied(change, item.path, copyPath(item)))) throw existsError(operation, to);
  }
}

function copyItem(change: Change, path: string, copy: string): Promise<unknown> {
  const state = change.existing(path);
  if (state.type === "folder") {
    const like = state.attributes && { ...state, attributes: withoutPrivileges(state.attributes) };
    return change.makeFolder(copy, { mode: state.mode & 0o777, like });
  }
  if (state.target !== undefined) return change.link(copy, state.target);
  const mode = change.stat(copy)?.type === "file" ? undefined : state.mode & 0o777;
  return change.copy(path, copy, { mode });
}

async function isCopied(change: Change, path: string, copy: string): Promise<boolean> {
  const { operation } = change;
  const state = change.existing(path);
  const there = change.stat(copy);
  if (there?.type !== state.type || there.size !== state.size) return false;
  if (state.type !== "file") return there.target === state.target;
  return withContent(operation, path, (content) => agreesWith(operation, copy, content));
}
