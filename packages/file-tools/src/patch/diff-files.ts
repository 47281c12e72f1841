import { Pacer, type ToolContext } from "@toolrail/core";
import { isBinary, withFile } from "@toolrail/validators";
import type { Workspace } from "@toolrail/workspace";
import { narrow } from "../edit/text/narrow.ts";
import { TextFile } from "../edit/text/text-file.ts";
import { unifiedDiff } from "../edit/unified-diff.ts";
import type { DiffArgs, DiffResult } from "./diff-files-tool.ts";

export async function diffFiles(
  workspace: Workspace,
  args: DiffArgs,
  { signal, notice }: ToolContext,
): Promise<DiffResult> {
  const read = (given: string): Promise<{ path: string; bytes: Buffer }> =>
    withFile(workspace.paths, given, (file) => ({
      path: file.path,
      bytes: file.readAll(workspace.maxReadBytes, "Raise `maxReadBytes` to compare larger files."),
    }));
  const from = await read(args.from);
  const to = await read(args.to);
  if (from.bytes.equals(to.bytes)) return { identical: true, diff: "" };
  if (args.encoding === undefined && (isBinary(from.bytes) || isBinary(to.bytes))) {
    return { identical: false, diff: `Binary files ${from.path} and ${to.path} differ\n` };
  }

  const pacer = new Pacer(signal);
  const before = await TextFile.decode(from.path, from.bytes, args.encoding, pacer);
  const after = await TextFile.decode(to.path, to.bytes, args.encoding, pacer);
  const change = narrow(before.text.slice(), after.text.slice());
  const diff = await unifiedDiff({ from: from.path, to: to.path }, before.text, [change], pacer);
  const note = unseenDifference(before, after, diff);
  if (note) notice(note);
  return note ? { identical: false, diff, note } : { identical: false, diff };
}

function unseenDifference(before: TextFile, after: TextFile, diff: string): string | undefined {
  if (before.encoding.name !== after.encoding.name) {
    const [first, second] = [before, after].map(
      ({ path, encoding }) => `${path} is ${encoding.name}`,
    );
    return `${first} and ${second}; the diff compares only their text.`;
  }
  return diff === "" ? "The files hold the same text, but not in the same bytes." : undefined;
}
