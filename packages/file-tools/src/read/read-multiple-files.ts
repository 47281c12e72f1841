import {
  defineTool,
  Pacer,
  type TextContext,
  type Tool,
  type ToolContext,
  ToolError,
} from "@toolrail/core";
import { FileToolError, type PathValidator, type Sandbox, withFile } from "@toolrail/validators";
import * as z from "zod";
import type { ReadResult } from "./read-result.ts";
import { readText } from "./read-text.ts";
import { recordCut, recordRead } from "./record-read.ts";
import { showRead } from "./show-read.ts";
import { countLines } from "./text-position.ts";

const MAX_PATHS = 10_000;
/** With less room than this, a file is left for the next call rather than begun. */
const MIN_PAGE_CHARS = 500;

export interface UnreadFile {
  path: string;
  error: { code: string; message: string; suggestion: string };
}

export interface ReadMultipleResult {
  /** In the order asked for. */
  files: (ReadResult | UnreadFile)[];
}

const input = z.object({
  paths: z.array(z.string()).min(1).max(MAX_PATHS).describe("The text files to read."),
});

export function readMultipleFilesTool(
  sandbox: Sandbox,
): Tool<"read_multiple_files", typeof input, ReadMultipleResult, unknown, never> {
  return defineTool({
    name: "read_multiple_files",
    description:
      "Read several text files at once. One that cannot be read does not stop the others. " +
      "To continue in a file that was cut, use read_file.",
    input,
    effect: "read",
    openWorld: false,
    tags: ["files"],
    execute: ({ paths }, context) => readEach(sandbox, paths, context),
    onValue({ files }, _args, state) {
      for (const file of files) if ("content" in file) recordRead(sandbox.paths, state, file);
    },
    toText: (result, context) => showEach(sandbox.paths, result, context),
    whenCut: "Name fewer `paths`.",
    command: {
      name: "file.read_multiple",
      positionals: ["paths"],
      notice: ({ files }) =>
        failuresIn(files)
          .map(({ message }) => message)
          .join("\n"),
      examples: [{ paths: ["README.md", "package.json"] }],
    },
  });
}

async function readEach(
  sandbox: Sandbox,
  paths: string[],
  context: ToolContext,
): Promise<ReadMultipleResult> {
  const { maxReadBytes } = sandbox;
  const files: ReadMultipleResult["files"] = [];
  const pacer = new Pacer(context.signal);
  let room = maxReadBytes;
  for (const path of paths) {
    try {
      const result = await withFile(sandbox.paths, path, (file) => {
        const { size } = file.stats;
        if (size > room && size <= maxReadBytes) throw noRoom(file.path, maxReadBytes);
        return readText(file, {}, maxReadBytes, context);
      });
      room -= result.size;
      files.push(result);
    } catch (error) {
      if (!(error instanceof FileToolError)) throw error;
      const { code, message, suggestion } = error;
      const isReadable = code === "BINARY_FILE" || code === "FILE_TOO_LARGE";
      files.push({
        path,
        error: { code, message, suggestion: isReadable ? "Use read_file for it." : suggestion },
      });
    }
    if (pacer.due) await pacer.pause();
  }
  const failures = failuresIn(files);
  if (failures[0] && failures.length === files.length) {
    throw new ToolError({
      ...failures[0],
      message: failures.map(({ message }) => message).join("\n"),
    });
  }
  return { files };
}

function noRoom(path: string, limit: number): FileToolError {
  return new FileToolError({
    code: "LIMIT_EXCEEDED",
    message: `${path} would take this call past its limit of ${limit} bytes.`,
    suggestion: "Read it in another call.",
    path,
  });
}

function failuresIn(files: ReadMultipleResult["files"]): UnreadFile["error"][] {
  return files.flatMap((file) => ("error" in file ? [file.error] : []));
}

/** Each heading counts its file's lines, so that no content can pass for the next heading. */
function showEach(
  paths: PathValidator,
  { files }: ReadMultipleResult,
  { maxChars, state }: TextContext<unknown>,
): string {
  const sections: string[] = [];
  let room = maxChars;
  for (const [index, file] of files.entries()) {
    const pageChars = room - file.path.length - MIN_PAGE_CHARS / 2;
    const failure =
      "error" in file ? `${file.error.code}: ${file.error.message}\n${file.error.suggestion}` : "";
    if (index > 0 && pageChars < Math.max(MIN_PAGE_CHARS, failure.length)) {
      const rest = files.slice(index);
      for (const unseen of rest)
        if ("content" in unseen) recordCut(paths, state, unseen, { offset: 0 });
      sections.push(`[No room for the last ${rest.length} of the \`paths\`. Ask for those again.]`);
      break;
    }
    let section = `==> ${file.path} <==\n${failure}`;
    if ("content" in file) {
      const { text, cutAt } = showRead(file, {}, pageChars);
      if (cutAt) recordCut(paths, state, file, cutAt);
      const lines = countLines(text.slice(0, text.lastIndexOf("\n")));
      section = `==> ${file.path} (${lines} ${lines === 1 ? "line" : "lines"}) <==\n${text}`;
    }
    sections.push(section);
    room -= section.length + 2;
  }
  return sections.join("\n\n");
}
