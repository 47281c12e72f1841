import { Pacer, type ToolContext } from "@toolrail/core";
import type { Sandbox } from "@toolrail/validators";
import { changeFiles } from "../change/change-files.ts";
import { applyEdit } from "./apply-edit.ts";
import type { EditArgs, EditResult } from "./edit-file-tool.ts";
import { TextFile } from "./text-file.ts";
import { unifiedDiff } from "./unified-diff.ts";

export async function editFile(
  sandbox: Sandbox,
  { edits, dryRun, expectedHash, encoding, ...args }: EditArgs,
  context: ToolContext,
): Promise<EditResult> {
  const realPath = sandbox.paths.validate(args.path, { access: "write" });
  const path = sandbox.paths.display(realPath);
  const repeatKey = [
    encoding,
    edits.map((edit) => [edit.oldText, edit.newText, !!edit.replaceAll]),
  ];
  const notes: string[] = [];
  let diff = "";
  let hash: string | undefined;

  const { changed, repeated } = await changeFiles(
    sandbox,
    context,
    { tool: "edit_file", paths: [realPath], repeatKey, expectedHash, dryRun },
    async (change) => {
      const file = await TextFile.decode(path, change.read(realPath), encoding);
      const draft = file.draft(sandbox.maxWriteBytes);
      const pacer = new Pacer(context.signal);
      for (const [index, edit] of edits.entries()) {
        const subject = edits.length > 1 ? `oldText of edit ${index + 1}` : "oldText";
        const note = applyEdit(draft, edit, subject, path);
        if (note) notes.push(note);
        if (pacer.due) await pacer.pause();
      }
      const changes = draft.changes();
      ({ hash } = await change.write(realPath, file.splice(changes, sandbox.maxWriteBytes)));
      notes.push(...file.notesOn(changes));
      diff = unifiedDiff({ from: path, to: path }, file.text, changes);
    },
  );
  return {
    path,
    changed: changed && !dryRun,
    repeated,
    diff,
    notes,
    hash: dryRun ? undefined : hash,
  };
}
