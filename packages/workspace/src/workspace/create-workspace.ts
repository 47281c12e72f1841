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
  // Loaded on first use, so that a command that only reads starts without it.
  const load = (): Promise<typeof import("./own-changes.ts")> => import("./own-changes.ts");
  const workspace: Workspace = {
    ...sandbox,
    writeFile: async (...args) => (await load()).writeFile(sandbox, ...args),
    change: async (...args) => (await load()).change(sandbox, ...args),
  };
  return Object.defineProperty(workspace, WORKSPACE, { value: true });
}

export function isWorkspace(value: unknown): value is Workspace {
  return typeof value === "object" && value !== null && WORKSPACE in value;
}
