import { quotePath } from "@toolrail/codecs/diff";
import type { Pacer } from "@toolrail/core";
import { type ChangedFile, statusOf } from "./changed-file.ts";

/** One file's part of a diff, under the names that git gave. */
export interface FileDiff {
  status: ChangedFile["status"];
  oldName: string;
  newName: string;
  /** Two where a file became a link; none where only its timestamp changed. */
  patches: { head: string; hunks: Buffer }[];
}

/** Takes apart what `--raw -z --patch` prints: a list of files, then their patches. */
export async function splitDiff(output: Buffer, pacer: Pacer): Promise<FileDiff[]> {
  const listEnd = output.indexOf("\0\0");
  const fields = output.toString("utf8", 0, listEnd < 0 ? undefined : listEnd).split("\0");
  const files: FileDiff[] = [];
  const byHeading = new Map<string, FileDiff | undefined>();
  for (let at = 0; at + 1 < fields.length; ) {
    if (pacer.due) await pacer.pause();
    const status = statusOf(/ ([A-Z])\d*$/.exec(fields[at++] as string)?.[1] ?? "");
    const oldName = fields[at++] as string;
    const newName = status === "renamed" ? (fields[at++] as string) : oldName;
    const file: FileDiff = { status, oldName, newName, patches: [] };
    files.push(file);
    // Names with " b/" in them can share a heading. Neither then gets the other's lines.
    const heading = headingOf(oldName, newName);
    byHeading.set(heading, byHeading.has(heading) ? undefined : file);
  }

  for (const patch of listEnd < 0 ? [] : patchesIn(output.subarray(listEnd + 2))) {
    if (pacer.due) await pacer.pause();
    const headEnd = patch.indexOf("\n@@ ") + 1 || patch.length;
    const head = patch.toString("utf8", 0, headEnd);
    const file = byHeading.get(head.slice(0, head.indexOf("\n")));
    file?.patches.push({ head, hunks: patch.subarray(headEnd) });
  }
  return files;
}

/** Lines of content start with a sign, so none of them passes for one of git's own. */
function* patchesIn(bytes: Buffer): Generator<Buffer, void> {
  for (let start = 0; start < bytes.length; ) {
    const end = bytes.indexOf("\ndiff --git ", start) + 1 || bytes.length;
    const patch = bytes.subarray(start, end);
    yield patch.subarray(0, patch.indexOf("\n* Unmerged path ") + 1 || patch.length);
    start = end;
  }
}

/** A patch's head with the paths that other tools take, in place of git's names. */
export function renameHead(
  head: string,
  { oldName, newName }: FileDiff,
  oldPath: string,
  newPath: string,
): string {
  if (oldName === oldPath && newName === newPath) return head;
  const relabel = (line: string): string => {
    if (line.startsWith("diff --git ")) return headingOf(oldPath, newPath);
    if (line.startsWith("rename from ")) return `rename from ${quotePath(oldPath)}`;
    if (line.startsWith("rename to ")) return `rename to ${quotePath(newPath)}`;
    const withOld = line.startsWith("+++ ")
      ? line
      : line.replace(quotePath(`a/${oldName}`), () => quotePath(`a/${oldPath}`));
    return line.startsWith("--- ")
      ? withOld
      : withOld.replace(quotePath(`b/${newName}`), () => quotePath(`b/${newPath}`));
  };
  return head.split("\n").map(relabel).join("\n");
}

function headingOf(oldName: string, newName: string): string {
  return `diff --git ${quotePath(`a/${oldName}`)} ${quotePath(`b/${newName}`)}`;
}
