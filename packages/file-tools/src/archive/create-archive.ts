import { type ToolContext, ToolError } from "@toolrail/core";
import type { Workspace } from "@toolrail/workspace";
import { changeFiles } from "@toolrail/workspace/tools";
import type { CreateArgs, CreateResult, LeftOut } from "./archive-create-tool.ts";
import type { ArchiveFormat } from "./archive-entry.ts";
import { Budget } from "./budget.ts";
import { gatherMembers } from "./gather-members.ts";
import type { Member } from "./member.ts";
import { writeIfAllowed } from "./write-if-allowed.ts";

const MAX_LEFT_OUT_SHOWN = 20;

export async function createArchive(
  workspace: Workspace,
  args: CreateArgs,
  context: ToolContext,
): Promise<CreateResult> {
  const realPath = workspace.paths.validate(args.path, { access: "write" });
  const path = workspace.paths.display(realPath);
  const format = args.archiveFormat ?? formatNamed(args.path);
  const budget = new Budget(path, workspace);
  const { members, leftOut } = await gatherMembers(
    workspace.paths,
    realPath,
    args,
    budget,
    context.signal,
  );

  const request = { tool: "archive_create", paths: [realPath] };
  const { changed, value } = await changeFiles(workspace, context, request, async (change) => {
    const content = await pack(format, members, context.signal);
    return writeIfAllowed(change, realPath, args.overwrite, () => change.write(realPath, content));
  });
  if (leftOut.length > 0) context.notice(describeLeftOut(leftOut));
  return { path, format, entries: members.length, bytes: value?.bytes ?? 0, changed, leftOut };
}

async function pack(
  format: ArchiveFormat,
  members: readonly Member[],
  signal: AbortSignal,
): Promise<AsyncIterable<Buffer>> {
  if (format === "zip") return (await import("./write-zip.ts")).writeZip(members, signal);
  const { writeTar, writeTarGz } = await import("./write-tar.ts");
  return (format === "tar" ? writeTar : writeTarGz)(members);
}

function formatNamed(path: string): ArchiveFormat {
  if (/\.zip$/i.test(path)) return "zip";
  if (/\.tar$/i.test(path)) return "tar";
  if (/\.(?:tar\.gz|tgz)$/i.test(path)) return "tar.gz";
  throw new ToolError({
    code: "INVALID_ARGUMENTS",
    message: `The name ${path} does not say which format to make.`,
    suggestion: "End it in .zip, .tar, .tar.gz or .tgz, or set `archiveFormat`.",
  });
}

function describeLeftOut(leftOut: readonly LeftOut[]): string {
  const shown = leftOut
    .slice(0, MAX_LEFT_OUT_SHOWN)
    .map(({ path, reason }) => `${path} (${reason})`);
  if (leftOut.length > shown.length) shown.push(`and ${leftOut.length - shown.length} more`);
  return `Left out: ${shown.join(", ")}.`;
}
