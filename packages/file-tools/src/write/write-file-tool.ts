import { defineTool, lazy, type Tool } from "@toolrail/core";
import type { Workspace } from "@toolrail/workspace";
import { EXPECTED_HASH_FOR_MODEL } from "../arguments/expected-hash.ts";
import { isAppend, type WriteFileArgs, writeInput } from "./write-arguments.ts";

export interface WriteFileResult {
  path: string;
  /** How many were written, or appended. */
  bytes: number;
  changed: boolean;
  /** Where the replaced content is kept. */
  backupPath: string | undefined;
  /** For `expectedHash`. An append has none, and neither has a long stream. */
  hash: string | undefined;
  /** What text was written in. */
  encoding: string | undefined;
  /** The content was decoded unasked, being base64 of this type, which the extension names. */
  decodedAs: string | undefined;
  /** The size of the content that was replaced, where the run had never read it. */
  unreadBytes: number | undefined;
  /** The content was stored as given, but looks like a mistake. */
  warning: string | undefined;
}

const loadWriter = lazy(() => import("./write-file.ts"));

export function writeFileTool(
  workspace: Workspace,
): Tool<"write_file", typeof writeInput, WriteFileResult, unknown, "content"> {
  return defineTool({
    name: "write_file",
    description:
      "Create a file and its folders, replace it, or append to it. To change a part, use edit_file.",
    input: writeInput,
    forModel: {
      path: "",
      content: "",
      append: "",
      mode: "w replaces, a appends; b keeps line endings as given.",
      encoding: "Default: the file's own.",
      fromBase64: "Decode content first.",
      createDirs: false,
      force: "Override a refusal that names this.",
      allowEmpty: false,
      expectedHash: EXPECTED_HASH_FOR_MODEL,
    },
    effect: "write",
    // Replacing is, but appending is not.
    idempotent: false,
    destructive: true,
    ownerOnly: ["createBackup"],
    execute: async (args, context) => (await loadWriter()).writeFile(workspace, args, context),
    toText: (result, { args }) => summary(result, args),
    command: {
      name: "file.write",
      positionals: ["path", "content"],
      stdin: { field: "content", as: "stream" },
      examples: [
        { path: "notes.txt", content: "Hello" },
        { path: "log.txt", content: "One more", append: true },
        { path: "out.bin", content: "iVBORw==", fromBase64: true },
      ],
    },
  });
}

function summary(result: WriteFileResult, args: WriteFileArgs): string {
  const { path, bytes, changed, encoding, unreadBytes, backupPath } = result;
  if (!changed && isAppend(args)) return `Nothing was appended to ${path}.`;
  if (!changed) return `${path} already has this content, so nothing was changed.`;
  const as = encoding && encoding !== "utf-8" ? ` as ${encoding}` : "";
  const done = `${isAppend(args) ? "Appended" : "Wrote"} ${size(bytes)} to ${path}${as}`;
  if (!unreadBytes) return `${done}.`;
  const wayBack = backupPath ? "If that was a mistake, undo it." : "No backup was kept.";
  return `${done}, replacing ${size(unreadBytes)} that you had not read. ${wayBack}`;
}

function size(bytes: number): string {
  return `${bytes} byte${bytes === 1 ? "" : "s"}`;
}
