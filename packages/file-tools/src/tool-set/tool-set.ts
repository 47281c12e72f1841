import type { AnyTool } from "@toolrail/core";
import type { Workspace } from "@toolrail/workspace";

/** Defines tools on a workspace. They share a tag, and none reaches beyond the workspace. */
export function toolSet<Define extends (workspace: Workspace) => AnyTool>(
  tag: string,
  definitions: readonly Define[],
): (workspace: Workspace) => ReturnType<Define>[] {
  return (workspace) =>
    definitions.map((define) => ({
      ...(define(workspace) as ReturnType<Define>),
      openWorld: false,
      tags: [tag],
    }));
}
