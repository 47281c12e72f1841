import { createSandbox, type Sandbox } from "@toolrail/validators";
import type { Workspace, WorkspaceOptions } from "./workspace.ts";

/** Global, so that two installed copies of this package know each other's workspaces. */
const WORKSPACE: unique symbol = Symbol.for("toolrail.workspace");

/**
 * ```ts
 * const workspace = createWorkspace({ roots: ["."], deny: ["customers/"] });
 * createToolkit({ tools: [...fileTools(workspace), ...gitTools(workspace)] });
 * ```
 */
export function createWorkspace(options?: WorkspaceOptions): Workspace {
  return workspaceOn(createSandbox(options, "createWorkspace"));
}

export function workspaceOn(sandbox: Sandbox): Workspace {
  // Loaded on first use, so that a command that only reads starts without them.
  const load = (): Promise<typeof import("./own-changes.ts")> => import("./own-changes.ts");
  const inspect = (): Promise<typeof import("../runs/inspect-runs.ts")> =>
    import("../runs/inspect-runs.ts");
  const workspace: Workspace = {
    ...sandbox,
    writeFile: async (...args) => (await load()).writeFile(sandbox, ...args),
    change: async (...args) => (await load()).change(sandbox, ...args),
    runs: {
      list: async (options) => (await inspect()).listRuns(sandbox, options),
      show: async (options) => (await inspect()).showRun(sandbox, options),
      diff: async (options) => (await inspect()).diffRun(sandbox, options),
      revert: async (options) =>
        (await import("../runs/revert-run.ts")).revertRun(sandbox, options),
    },
  };
  return Object.defineProperty(workspace, WORKSPACE, { value: true });
}

export function isWorkspace(value: unknown): value is Workspace {
  return typeof value === "object" && value !== null && WORKSPACE in value;
}
