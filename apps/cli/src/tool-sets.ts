import type { AnyTool } from "@toolrail/core";
import { createWorkspace, type Workspace, type WorkspaceOptions } from "@toolrail/workspace";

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

/** Only the set that holds `command`, to start quickly; all of them when that is unclear. */
export async function loadTools(
  command?: string,
): Promise<(options: WorkspaceOptions) => AnyTool[]> {
  const prefix = command?.split(/[._]/)[0] ?? "";
  const matching = TOOL_SETS.filter(({ prefixes }) => prefixes.includes(prefix));
  const sets = await Promise.all(
    (matching.length > 0 ? matching : TOOL_SETS).map(({ load }) => load()),
  );
  return (options) => {
    const workspace = createWorkspace(options);
    return sets.flatMap((set) => set(workspace));
  };
}
