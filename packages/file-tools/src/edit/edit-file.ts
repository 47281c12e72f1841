import type { ToolContext } from "@toolrail/core";
import type { Sandbox } from "@toolrail/validators";
import { changeFiles } from "@toolrail/workspace/tools";
import type { EditArgs, EditResult } from "./edit-file-tool.ts";
import { editText } from "./edit-text.ts";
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
  let notes: string[] = [];
  let diff = "";
  let hash: string | undefined;

  const { changed, repeated } = await changeFiles(
    sandbox,
    context,
    { tool: "edit_file", paths: [realPath], repeatKey, expectedHash, dryRun },
    async (change) => {
      const whole = await TextFile.decode(path, change.read(realPath), encoding);
      const edited = await editText(whole, edits, sandbox.maxWriteBytes, context.signal);
      const { file, changes } = edited;
      ({ hash } = await change.write(realPath, file.splice(changes, sandbox.maxWriteBytes)));
      diff = unifiedDiff({ from: path, to: path }, file.text, changes, file.linesBefore);
      notes = edited.notes;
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
