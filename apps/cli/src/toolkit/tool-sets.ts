import type { AnyTool } from "@toolrail/core";
import { createWorkspace, type Workspace, type WorkspaceOptions } from "@toolrail/workspace";
import type { Settings } from "./settings.ts";

type ToolSet = (workspace: Workspace) => AnyTool[];

interface LazyToolSet {
  /** The first words of its commands. */
  prefixes: string[];
  load(): Promise<ToolSet>;
}

const TOOL_SETS: LazyToolSet[] = [
  { prefixes: ["file"], load: async () => (await import("@toolrail/file-tools")).fileTools },
  {
    prefixes: ["object", "data", "csv", "sqlite"],
    load: async () => (await import("@toolrail/data-tools")).dataTools,
  },
  {
    prefixes: ["archive"],
    load: async () => (await import("@toolrail/file-tools/archive")).archiveTools,
  },
  { prefixes: ["git"], load: async () => (await import("@toolrail/file-tools/git")).gitTools },
];

/** For the command line alone. */
export const OWNER_SETS: LazyToolSet[] = [
  { prefixes: ["run"], load: async () => (await import("../runs/run-commands.ts")).runCommands },
  {
    prefixes: ["approval"],
    load: async () => (await import("../guard/approval-commands.ts")).approvalCommands,
  },
];

/** Only the set that holds `command`, to start quickly; all of them when that is unclear. */
export async function loadTools(
  command?: string,
  moreSets: LazyToolSet[] = [],
): Promise<(options: WorkspaceOptions & Pick<Settings, "readOnlyGlob">) => AnyTool[]> {
  const prefix = command?.split(/[._]/)[0] ?? "";
  const all = [...TOOL_SETS, ...moreSets];
  const matching = all.filter(({ prefixes }) => prefixes.includes(prefix));
  const sets = await Promise.all((matching.length > 0 ? matching : all).map(({ load }) => load()));
  return ({ readOnlyGlob, ...options }) => {
    const workspace = createWorkspace({ ...options, readOnly: options.readOnly || readOnlyGlob });
    return sets.flatMap((set) => set(workspace));
  };
}
