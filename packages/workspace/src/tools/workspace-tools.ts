import {
  type AnyTool,
  defineState,
  type RunState,
  type Tool,
  type ToolContext,
  ToolError,
} from "@toolrail/core";
import { createSandbox } from "@toolrail/validators";
import { logBypasses } from "../run-state/bypasses.ts";
import { isWorkspace, workspaceOn } from "../workspace/create-workspace.ts";
import type { Workspace, WorkspaceOptions } from "../workspace/workspace.ts";
import { adviseModel } from "./advise-model.ts";
import { noticeLookAlikes } from "./notice-look-alikes.ts";
import { recoverFirst } from "./recover-first.ts";

/** Picks a run's workspace, on its first call. */
export type WorkspacePicker<Deps = unknown> = (run: {
  readonly scope: string | undefined;
  readonly deps: Deps;
}) => Workspace | WorkspaceOptions | Promise<Workspace | WorkspaceOptions>;

/** What every factory of tools takes: a workspace, the options for one, or one for each run. */
export type WorkspaceSource<Deps = unknown> = Workspace | WorkspaceOptions | WorkspacePicker<Deps>;

/** The same tools, needing the `deps` that their picker does. */
export type WithDeps<Tools, Deps> =
  Tools extends Tool<infer Name, infer Input, infer Value, unknown, infer Stdin>
    ? Tool<Name, Input, Value, Deps, Stdin>
    : never;

interface Picked {
  readonly scope: string | undefined;
  readonly deps: unknown;
  readonly pending: Promise<Workspace>;
  workspace?: Workspace;
}

const pickedBy = defineState(() => new Map<unknown, Picked>());

/** The one body of every factory, named `factory` in errors: `define`'s tools, bound to `source`. */
export function workspaceTools<Tools extends AnyTool, Deps>(
  factory: string,
  [source, ...more]: [source?: WorkspaceSource<Deps>, ...more: unknown[]],
  define: (workspace: Workspace) => Tools[],
): WithDeps<Tools, Deps>[] {
  // `[a, b].flatMap(fileTools)` passes an index, which is no attempt at options.
  if (typeof more[0] === "object") throw extraOptionsError(factory);
  const toolsOf = (workspace: Workspace): AnyTool[] => {
    const shared = [
      adviseModel(workspace),
      recoverFirst(workspace),
      noticeLookAlikes(workspace.paths),
    ];
    return define(workspace).map((tool) => ({ ...tool, middleware: shared }));
  };
  const fixed = typeof source === "function" ? undefined : toWorkspace(factory, source);
  const picker = source as WorkspacePicker;
  const tools = fixed ? toolsOf(fixed) : toolsForEachRun(factory, picker, toolsOf);
  const toolkitMiddleware = logBypasses((call) => fixed ?? pickWorkspace(factory, picker, call));
  return tools.map((tool): AnyTool => ({ ...tool, toolkitMiddleware })) as WithDeps<Tools, Deps>[];
}

function toWorkspace(factory: string, source: Workspace | WorkspaceOptions | undefined): Workspace {
  return isWorkspace(source) ? source : workspaceOn(createSandbox(source, factory));
}

/** Each tool hands all that needs a workspace over to its namesake in the run's own. */
function toolsForEachRun(
  factory: string,
  picker: WorkspacePicker,
  toolsOf: (workspace: Workspace) => AnyTool[],
): AnyTool[] {
  const defined = new WeakMap<Workspace, AnyTool[]>();
  const templates = toolsOf(toWorkspace(factory, { roots: [] }));
  return templates.map((template, index) => {
    const toolIn = (workspace: Workspace): AnyTool => {
      if (!defined.has(workspace)) defined.set(workspace, toolsOf(workspace));
      return defined.get(workspace)?.[index] as AnyTool;
    };
    const toolFor = async (context: ToolContext): Promise<AnyTool> =>
      toolIn(await pickWorkspace(factory, picker, context));
    // After the call, when the workspace has been picked.
    const toolOf = (state: RunState): AnyTool => {
      const workspace = state.get(pickedBy).get(picker)?.workspace;
      return workspace ? toolIn(workspace) : template;
    };
    const { stream, cache, toText, onValue, middleware = [] } = template;
    const tool: AnyTool = {
      ...template,
      execute: async (args, context) => (await toolFor(context)).execute(args, context),
      middleware: middleware.map((_, at) => async (call, next) => {
        const own = (await toolFor(call.context)).middleware?.[at];
        return own ? own(call, next) : next();
      }),
      stream: stream && {
        ...stream,
        execute: async (args, context, sink) =>
          (await toolFor(context)).stream?.execute(args, context, sink),
      },
      cache: cache && {
        ...cache,
        fingerprint: async (args, context) =>
          (await toolFor(context)).cache?.fingerprint?.(args, context),
      },
      toText: toText && ((value, context) => toolOf(context.state).toText?.(value, context) ?? ""),
      onValue:
        onValue &&
        ((value, args, state, reader) => toolOf(state).onValue?.(value, args, state, reader)),
    };
    return tool;
  });
}

/** Once for a run, and again if it carries on from another's state as a different tenant. */
function pickWorkspace(
  factory: string,
  picker: WorkspacePicker,
  { scope, deps, state }: Pick<ToolContext, "scope" | "deps" | "state">,
): Promise<Workspace> {
  const picks = state.get(pickedBy);
  const earlier = picks.get(picker);
  if (earlier && earlier.scope === scope && earlier.deps === deps) return earlier.pending;
  const pick = async (): Promise<Workspace> => {
    const source = await picker({ scope, deps });
    // Falling back on the default roots would hand this tenant the server's own files.
    if (!isWorkspace(source) && !source?.roots) throw noWorkspaceError(factory, scope);
    picked.workspace = toWorkspace(factory, source);
    return picked.workspace;
  };
  const picked: Picked = { scope, deps, pending: pick() };
  picks.set(picker, picked);
  picked.pending.catch(() => picks.delete(picker));
  return picked.pending;
}

function noWorkspaceError(factory: string, scope: string | undefined): ToolError {
  return new ToolError({
    code: "INVALID_CONFIG",
    message: `The function given to ${factory} has no workspace for ${scope === undefined ? "a run without a scope" : `the scope ${JSON.stringify(scope)}`}.`,
    suggestion: "Have it return a workspace, or options with `roots`.",
  });
}

function extraOptionsError(factory: string): ToolError {
  return new ToolError({
    code: "INVALID_CONFIG",
    message: `${factory} takes no options beside its workspace.`,
    suggestion: "Give them to createWorkspace, or make a second workspace with other options.",
  });
}
