import { encodingNamed } from "@toolrail/codecs/text";
import type { ToolContext } from "@toolrail/core";
import type { Sandbox } from "@toolrail/validators";
import { changeFiles } from "@toolrail/workspace/tools";
import type { EnsureLineArgs, EnsureLineResult } from "./ensure-line-tool.ts";
import { BOM, lineBreakOf, lineEndingsOf, splitLines, withoutEnding } from "./lines.ts";
import { TextFile } from "./text-file.ts";

export async function ensureLine(
  sandbox: Sandbox,
  { expectedHash, encoding, ...args }: EnsureLineArgs,
  context: ToolContext,
): Promise<EnsureLineResult> {
  const realPath = sandbox.paths.validate(args.path, { access: "write" });
  const path = sandbox.paths.display(realPath);
  const line = withoutEnding(args.line);
  let lineNumber = 1;
  let notes: string[] = [];

  const request = { tool: "ensure_line", paths: [realPath], expectedHash };
  const { changed } = await changeFiles(sandbox, context, request, async (change) => {
    if (!change.stat(realPath)) {
      const named = await encodingNamed(encoding ?? "utf-8");
      await change.append(realPath, Buffer.concat([named.bom, named.encode(`${line}\n`)]));
      return;
    }
    const file = await TextFile.decode(path, change.read(realPath), encoding);
    const lineBreak = lineBreakOf(file.text);
    const lines = splitLines(file.text.slice(file.text.startsWith(BOM) ? 1 : 0), lineBreak);
    const at = lines.findIndex(
      (each) => each.startsWith(line) && each.slice(line.length).trim() === "",
    );
    lineNumber = (at === -1 ? lines.length : at) + 1;
    if (at !== -1) return;

    const isEnded = lines.at(-1)?.endsWith(lineBreak) ?? true;
    const ending = lineEndingsOf(file.text)(file.text.length) ?? "\n";
    const text = (isEnded ? "" : ending) + line + ending;
    await change.append(realPath, file.encoding.encode(text));
    notes = file.notesOn([{ text }]);
  });
  return { path, changed, lineNumber, notes };
}
