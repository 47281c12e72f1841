import { defineTool, Pacer, type Tool, type ToolContext, ToolError } from "@toolrail/core";
import { FileToolError, withFile } from "@toolrail/validators";
import type { Workspace } from "@toolrail/workspace";
import { withoutOwnerAdvice } from "@toolrail/workspace/tools";
import * as z from "zod";
import type { NextRead, ReadResult } from "./read-result.ts";
import { readText } from "./read-text.ts";
import { recordRead } from "./record-read.ts";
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

/** One file's part of the text. */
interface Section {
  text: string;
  /** Where it stops, if that is short of the file's end. */
  next?: NextRead | undefined;
}

const LEFT_OUT: Section = { text: "", next: { offset: 0 } };

const input = z.object({
  paths: z.array(z.string()).min(1).max(MAX_PATHS).describe("The text files to read."),
});

export function readMultipleFilesTool(
  workspace: Workspace,
): Tool<"read_multiple_files", typeof input, ReadMultipleResult, unknown, never> {
  return defineTool({
    name: "read_multiple_files",
    description: "Read several text files. One that fails does not stop the others.",
    input,
    forModel: { paths: "" },
    effect: "read",
    execute: ({ paths }, context) => readEach(workspace, paths, context),
    onValue({ files }, _args, state, { fromModel, maxChars }) {
      const shown = fromModel ? sectionsOf(files, maxChars) : undefined;
      for (const [index, file] of files.entries()) {
        if ("error" in file) continue;
        const stoppedAt = shown && (shown[index] ?? LEFT_OUT).next;
        recordRead(workspace, state, file, { stoppedAt });
      }
    },
    toText({ files }, { maxChars }) {
      const texts = sectionsOf(files, maxChars).map(({ text }) => text);
      const left = files.length - texts.length;
      if (left > 0)
        texts.push(`[No room for the last ${left} of the \`paths\`. Ask for those again.]`);
      return texts.join("\n\n");
    },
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
  workspace: Workspace,
  paths: string[],
  context: ToolContext,
): Promise<ReadMultipleResult> {
  const { maxReadBytes } = workspace;
  const files: ReadMultipleResult["files"] = [];
  const pacer = new Pacer(context.signal);
  let room = maxReadBytes;
  for (const path of paths) {
    try {
      const result = await withFile(workspace.paths, path, (file) => {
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

/** A section for each file, for as long as there is room. */
function sectionsOf(files: ReadMultipleResult["files"], maxChars: number): Section[] {
  const sections: Section[] = [];
  let room = maxChars;
  for (const file of files) {
    const pageChars = room - file.path.length - MIN_PAGE_CHARS / 2;
    const failure = "error" in file ? showFailure(file) : "";
    if (sections.length > 0 && pageChars < Math.max(MIN_PAGE_CHARS, failure.length)) break;
    const section =
      "error" in file ? { text: `==> ${file.path} <==\n${failure}` } : sectionOf(file, pageChars);
    sections.push(section);
    room -= section.text.length + 2;
  }
  return sections;
}

function showFailure({ error: { code, message, suggestion } }: UnreadFile): string {
  return `${code}: ${message}\n${withoutOwnerAdvice(suggestion)}`;
}

/** The heading counts the file's lines, so that no content can pass for the next heading. */
function sectionOf(file: ReadResult, maxChars: number): Section {
  const { content, next, text } = showRead(file, {}, maxChars);
  const lines = countLines(content);
  const heading = `==> ${file.path} (${lines} ${lines === 1 ? "line" : "lines"}) <==`;
  return { text: `${heading}\n${text}`, next };
}
