import { isUtf8 } from "node:buffer";
import { relative, sep } from "node:path";
import { diffTexts, quotePath } from "@toolrail/codecs/diff";
import { decodeText } from "@toolrail/codecs/text";
import { isBinary } from "@toolrail/validators";
import type { Operation } from "../store/operation.ts";
import { binaryPatch } from "./binary-patch.ts";
import { bytesOf, isSameContent, readParts, type Snapshot } from "./snapshot.ts";

/** What becomes of one file or link. */
export interface FileChange {
  readonly path: string;
  /** Where it was before, if it is moved. */
  readonly from?: string | undefined;
  readonly before: Snapshot | null;
  readonly after: Snapshot | null;
}

export interface FileStat {
  readonly path: string;
  readonly from?: string | undefined;
  /** In lines. Both are 0 for a file that is binary or too large to compare. */
  readonly added: number;
  readonly removed: number;
}

interface Names {
  readonly from: string;
  readonly to: string;
}

const NO_BYTES = Buffer.alloc(0);

/**
 * A git diff with paths from `folder`. A diff is UTF-8, so any other text is shown in its own
 * words only for a reader. With `exact` it becomes a comment above a binary patch for `git apply`.
 */
export async function gitDiff(
  operation: Operation,
  changes: readonly FileChange[],
  folder: string,
  { exact = false } = {},
): Promise<{ text: string; files: FileStat[] }> {
  const nameOf = (path: string): string => relative(folder, path).replaceAll(sep, "/");
  const files: FileStat[] = [];
  let text = "";
  for (const change of changes.flatMap(splitTypeChange)) {
    const names = { from: nameOf(change.from ?? change.path), to: nameOf(change.path) };
    const isSame = await isSameContent(operation, change.before, change.after);
    const header = headerOf(change, names);
    if (isSame && header.length === 1) continue;
    const body = isSame ? undefined : await bodyOf(operation, change, names, exact);
    text += `${body?.comment ?? ""}${header.join("\n")}\n${body?.patch ?? ""}`;
    const [added, removed] = body?.counts ?? [0, 0];
    files.push({ path: names.to, from: change.from && names.from, added, removed });
    await operation.pace();
  }
  return { text, files };
}

/** Git has no patch from a file to a link. */
function splitTypeChange(change: FileChange): FileChange[] {
  const { path, from = path, before, after } = change;
  if (!before || !after || before.state.type === after.state.type) return [change];
  return [
    { path: from, before, after: null },
    { path, before: null, after },
  ];
}

function headerOf({ before, after }: FileChange, { from, to }: Names): string[] {
  const lines = [`diff --git ${quotePath(`a/${from}`)} ${quotePath(`b/${to}`)}`];
  const [oldMode, newMode] = [before, after].map((side) => side && modeOf(side));
  if (!oldMode) lines.push(`new file mode ${newMode}`);
  else if (!newMode) lines.push(`deleted file mode ${oldMode}`);
  else if (oldMode !== newMode) lines.push(`old mode ${oldMode}`, `new mode ${newMode}`);
  if (from !== to) lines.push(`rename from ${quotePath(from)}`, `rename to ${quotePath(to)}`);
  return lines;
}

function modeOf({ state }: Snapshot): string {
  if (state.type === "link") return "120000";
  return state.mode & 0o100 ? "100755" : "100644";
}

async function bodyOf(
  operation: Operation,
  { before, after }: FileChange,
  { from, to }: Names,
  exact: boolean,
): Promise<{ patch: string; comment?: string; counts?: [number, number] | undefined }> {
  const labels = { from: before ? `a/${from}` : "/dev/null", to: after ? `b/${to}` : "/dev/null" };
  const [old, fresh] = [before, after].map((side) => {
    const target = side?.state.target;
    if (target !== undefined) return Buffer.from(target);
    return side ? bytesOf(operation, side) : NO_BYTES;
  });
  const isText = old && fresh && !isBinary(old) && !isBinary(fresh);
  const isPlain = isText && isUtf8(old) && isUtf8(fresh);
  const decode = async (bytes: Buffer): Promise<string> =>
    isPlain ? bytes.toString() : (await decodeText(bytes)).text;
  const lines = isText
    ? await diffTexts(labels, await decode(old), await decode(fresh), operation.pacer)
    : undefined;
  if (lines && (isPlain || (!exact && lines.patch))) return lines;

  const differ = `Binary files ${quotePath(labels.from)} and ${quotePath(labels.to)} differ\n`;
  if (!exact) return { patch: differ };
  const index = `index ${await blobId(operation, before)}..${await blobId(operation, after)}\n`;
  return {
    patch: index + (old && fresh ? await binaryPatch(operation, old, fresh) : differ),
    comment: lines?.patch.replace(/[^\n]*\n/g, "# $&") ?? "",
    counts: lines?.counts,
  };
}

/** Git applies a binary patch only to the very content that it names. */
async function blobId(operation: Operation, snapshot: Snapshot | null): Promise<string> {
  if (!snapshot?.parts) return "0".repeat(40);
  const hash = process.getBuiltinModule("node:crypto").createHash("sha1");
  hash.update(`blob ${snapshot.state.size}\0`);
  for (const chunk of readParts(operation, snapshot.parts)) {
    hash.update(chunk);
    await operation.pace();
  }
  return hash.digest("hex");
}
