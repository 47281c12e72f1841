import { forEach } from "@toolrail/codecs/diff";
import { Pacer, type ToolContext } from "@toolrail/core";
import type { Workspace } from "@toolrail/workspace";
import { changeFiles } from "@toolrail/workspace/tools";
import { closingLineAtEnd } from "../read/closing-line.ts";
import { alreadyApplied, repeatKeyOf } from "./already-applied.ts";
import { applyEdits } from "./apply-edits.ts";
import { brokenSyntax } from "./broken-syntax.ts";
import type { EditArgs, EditResult } from "./edit-file-tool.ts";
import { includes } from "./text/series-matcher.ts";
import { TextFile } from "./text/text-file.ts";
import { unifiedDiff } from "./unified-diff.ts";

export async function editFile(
  workspace: Workspace,
  { edits, dryRun, expectedHash, encoding, ...args }: EditArgs,
  context: ToolContext,
): Promise<EditResult> {
  const realPath = workspace.paths.validate(args.path, { access: "write" });
  const path = workspace.paths.display(realPath);
  const call = [encoding, edits.map((edit) => [edit.oldText, edit.newText, !!edit.replaceAll])];
  const repeatKey = repeatKeyOf(call, expectedHash);
  const request = { tool: "edit_file", paths: [realPath], repeatKey, expectedHash, dryRun };
  const { changed, value } = await changeFiles(workspace, context, request, async (change) => {
    const pacer = new Pacer(context.signal);
    const isApplied = alreadyApplied(change, request, encoding, pacer);
    // Only an insertion would match again. Any other edit that matches is new work.
    const inserts = edits.every(({ oldText, newText }) => includes(newText, oldText.trim()));
    if (inserts && (await isApplied(realPath))) return;

    const file = await TextFile.decode(path, change.read(realPath), encoding, pacer);
    await forEach(edits, pacer, ({ oldText, newText }) => {
      if (!closingLineAtEnd(oldText)) file.refuseCopiedMarks(newText);
    });
    const draft = file.draft(workspace.maxWriteBytes);
    const notes = await applyEdits(draft, edits, path, pacer).catch(async (error: unknown) => {
      if (!(await isApplied(realPath))) throw error;
    });
    if (!notes) return;
    const changes = await draft.changes();
    const content = await file.splice(changes, workspace.maxWriteBytes);
    const { hash } = await change.write(realPath, content);
    const diff = await unifiedDiff({ from: path, to: path }, file.text, changes, pacer);
    const warning = await brokenSyntax(path, [file.bytes], content, context.signal);
    return { diff, notes: [...notes, ...file.notesOn(changes)], hash, warning };
  });
  if (!value) return { path, changed, repeated: true, diff: "", notes: [], hash: undefined };
  const { diff, notes, hash, warning } = value;
  if (warning) context.notice(warning);
  return {
    path,
    changed: changed && !dryRun,
    repeated: false,
    diff,
    notes,
    hash: dryRun ? undefined : hash,
  };
}
