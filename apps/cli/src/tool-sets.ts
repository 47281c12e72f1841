import type { AnyTool } from "@toolrail/core";
import type { SandboxOptions } from "@toolrail/validators";

export type ToolSet = (options: SandboxOptions) => AnyTool[];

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
export async function loadTools(command?: string): Promise<ToolSet> {
  const prefix = command?.split(/[._]/)[0] ?? "";
  const matching = TOOL_SETS.filter(({ prefixes }) => prefixes.includes(prefix));
  const sets = await Promise.all(
    (matching.length > 0 ? matching : TOOL_SETS).map(({ load }) => load()),
  );
  return (options) => sets.flatMap((set) => set(options));
}
