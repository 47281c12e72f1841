import { findIndex } from "@toolrail/codecs/diff";
import { encodingNamed } from "@toolrail/codecs/text";
import { Pacer, type ToolContext } from "@toolrail/core";
import type { Workspace } from "@toolrail/workspace";
import { changeFiles } from "@toolrail/workspace/tools";
import { brokenSyntax } from "./broken-syntax.ts";
import type { EnsureLineArgs, EnsureLineResult } from "./ensure-line-tool.ts";
import { FileLines } from "./file-lines.ts";
import { isBlank, withoutEnding } from "./lines.ts";
import { TextFile } from "./text/text-file.ts";
import { TextSearch } from "./text/text-search.ts";

export async function ensureLine(
  workspace: Workspace,
  { expectedHash, encoding, ...args }: EnsureLineArgs,
  context: ToolContext,
): Promise<EnsureLineResult> {
  const realPath = workspace.paths.validate(args.path, { access: "write" });
  const path = workspace.paths.display(realPath);
  const line = withoutEnding(args.line);
  const request = { tool: "ensure_line", paths: [realPath], expectedHash };
  const { changed, value } = await changeFiles(workspace, context, request, async (change) => {
    if (!change.stat(realPath)) {
      const named = await encodingNamed(encoding ?? "utf-8");
      await change.append(realPath, Buffer.concat([named.bom, named.encode(`${line}\n`)]));
      return;
    }
    const pacer = new Pacer(context.signal);
    const file = await TextFile.decode(path, change.read(realPath), encoding, pacer);
    const lines = new FileLines(new TextSearch(file.draft(workspace.maxWriteBytes), pacer));
    const at = await indexOfLine(lines, line);
    if (at !== undefined) return { lineNumber: at + 1 };

    file.refuseCopiedMarks(line);
    const isEnded =
      lines.length === 0 || lines.line(lines.length - 1).endsWith(file.text.lineBreak);
    const ending = file.text.endingOf(lines.length) ?? "\n";
    const text = (isEnded ? "" : ending) + line + ending;
    const added = file.encoding.encode(text);
    await change.append(realPath, added);
    const warning = await brokenSyntax(path, [file.bytes], [file.bytes, added], context.signal);
    return { lineNumber: lines.length + 1, notes: file.notesOn([{ text }]), warning };
  });
  const { lineNumber = 1, notes = [], warning } = value ?? {};
  if (warning) context.notice(warning);
  return { path, changed, lineNumber, notes };
}

/** White space after the line does not count, but its indentation does. */
async function indexOfLine(lines: FileLines, wanted: string): Promise<number | undefined> {
  const places = await lines.find([wanted]);
  const first = await findIndex(0, places.length, lines.pacer, (index) => {
    const line = lines.line(places[index] as number);
    return line.startsWith(wanted) && isBlank(line.slice(wanted.length));
  });
  return places[first];
}
