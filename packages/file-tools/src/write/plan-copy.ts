import { FileToolError } from "@toolrail/validators";
import type { Change } from "../change/change.ts";
import { existsError, notAFileError } from "../change/change-errors.ts";
import { withoutPrivileges } from "../change/extended-attributes.ts";
import { agreesWith, withContent } from "../change/file-content.ts";
import { listTree, requirePermitted, type TreeItem } from "../change/list-tree.ts";
import { overlap } from "../change/path-nesting.ts";
import { requireFileName } from "./require-file-name.ts";

/** With `overwrite`, a folder is merged into one that exists. Links inside it stay links. */
export async function planCopy(
  change: Change,
  from: string,
  to: string,
  overwrite: boolean,
): Promise<void> {
  const { place } = change;
  const state = change.existing(from);
  const old = change.stat(to);
  if (old?.type === "folder" && state.type !== "folder") requireFileName(`${place.show(to)}/`);
  if (overlap([from], [to])) {
    throw new FileToolError({
      code: "INVALID_PATH",
      message: `${place.show(from)} cannot be copied to ${place.show(to)}: one holds, or is, the other.`,
      suggestion: "Choose a place outside it.",
      path: place.show(to),
    });
  }
  const items = [{ path: from, type: state.type }];
  if (state.type === "folder") await listTree(place, from, items);
  const copyPath = (item: TreeItem): string => to + item.path.slice(from.length);
  for (const item of items) {
    requirePermitted(place, item.path, item.type, "read");
    requirePermitted(place, copyPath(item), item.type, "write");
    if (item.type === "other") throw notAFileError(place, item.path, item);
    await place.pace();
  }
  for (const item of items) {
    if (!old || overwrite) await copyItem(change, item.path, copyPath(item));
    else if (!(await isCopied(change, item.path, copyPath(item)))) throw existsError(place, to);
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
  const { place } = change;
  const state = change.existing(path);
  const there = change.stat(copy);
  if (there?.type !== state.type || there.size !== state.size) return false;
  if (state.type !== "file") return there.target === state.target;
  return withContent(place, path, (content) => agreesWith(place, copy, content));
}
