import {
  type ByteSource,
  isByteStream,
  type OptionNames,
  RunState,
  refuseUnknownOptions,
  type ToolContext,
  ToolError,
} from "@toolrail/core";
import type { Sandbox } from "@toolrail/validators";
import { changeFiles } from "../change/change-files.ts";
import type { ChangeContext, ChangeRequest } from "../change/change-request.ts";
import { asPlan, refuseOwnLock } from "./plan-in-progress.ts";
import { PlannedFiles, writeContentTo } from "./planned-files.ts";
import type { ChangeOptions, ChangeResult, WriteFileResult } from "./workspace.ts";

const OPTIONS: OptionNames<ChangeOptions> = { expectedHash: true, dryRun: true };

export async function writeFile(
  sandbox: Sandbox,
  path: string,
  content: ByteSource,
  context?: ToolContext,
  options: ChangeOptions = {},
): Promise<WriteFileResult> {
  const realPath = sandbox.paths.validate(path, { access: "write" });
  const incoming = isByteStream(content) ? { content, renamed: true } : undefined;
  const request = { ...requestOf([realPath], context, options), incoming };
  const { changed, value } = await changeFiles(
    sandbox,
    context ?? noRun(),
    request,
    (change, staged) => writeContentTo(change, realPath, staged ?? content),
  );
  const hash = value?.hash;
  return { path: sandbox.paths.display(realPath), changed: changed && !options.dryRun, hash };
}

export async function change<Value>(
  sandbox: Sandbox,
  paths: readonly string[],
  plan: (files: PlannedFiles) => Value | Promise<Value>,
  context?: ToolContext,
  options: ChangeOptions = {},
): Promise<ChangeResult<Value>> {
  // A write goes through a link, while a move or a delete acts on the link itself.
  const realPaths = [paths]
    .flat()
    .flatMap((path) =>
      [true, false].map((followLink) =>
        sandbox.paths.validate(path, { followLink, kind: "folder" }),
      ),
    );
  const request = requestOf([...new Set(realPaths)], context, options);
  const { changed, value } = await changeFiles(sandbox, context ?? noRun(), request, (change) =>
    asPlan(realPaths, () => PlannedFiles.run(change, plan)),
  );
  return { changed: changed && !options.dryRun, value: value as Value };
}

function requestOf(
  paths: string[],
  context: ToolContext | undefined,
  options: ChangeOptions,
): ChangeRequest {
  // As with fs.writeFile, options or an encoding are easily put in its place.
  if (context && !context.state) {
    throw new ToolError({
      code: "INVALID_ARGUMENTS",
      message: "The third argument must be the context that a tool's `execute` is given.",
      suggestion: "Outside a tool, pass undefined there. Options come after it.",
    });
  }
  refuseUnknownOptions("A change", options, OPTIONS);
  refuseOwnLock(paths);
  return { ...options, tool: context?.toolName ?? "workspace", paths };
}

function noRun(): ChangeContext {
  return { state: new RunState() };
}
