import { serveMcp } from "@toolrail/adapters/mcp";
import { recordCalls } from "@toolrail/adapters/record";
import { CacheManager } from "@toolrail/cache";
import { createToolkit, type Toolkit } from "@toolrail/core";
import { createSandbox } from "@toolrail/validators";
import manifest from "../../package.json" with { type: "json" };
import { openGuard } from "../guard/open-guard.ts";
import type { Settings } from "../toolkit/settings.ts";
import { loadTools } from "../toolkit/tool-sets.ts";
import type { McpArguments } from "./mcp-command.ts";
import { selectTools } from "./select-tools.ts";
import { announce, httpOptions } from "./serving-flags.ts";

export async function serve(args: McpArguments, { root = [], ...policy }: Settings): Promise<void> {
  const { guard, idleSeconds, scopeFor } = await openGuard(args, { stateDir: policy.stateDir });
  const cache = new CacheManager();
  const http = httpOptions(args);
  const middleware = args.record ? [recordCalls(args.record)] : [];
  const allTools = await loadTools();

  function toolkitFor(roots: string[] | undefined): Toolkit {
    const tools = selectTools(allTools({ ...policy, roots }), args.tools, policy.readOnly);
    return createToolkit({ tools, guard, cache, middleware, maxOutputChars: args.maxOutputChars });
  }

  const given = [...args.dir, ...root];
  // Over HTTP any client could name any folder as its root.
  const followsClient = given.length === 0 && !process.env.TOOLRAIL_ROOTS && !http;
  // Resolving them now makes a mistyped folder fail at start-up instead of at the first call.
  const named = followsClient ? undefined : realRoots(given.length > 0 ? given : undefined);
  const server = await serveMcp(
    named
      ? toolkitFor(named)
      : (roots) => ({
          toolkit: toolkitFor(roots),
          scope: scopeFor(roots ? realRoots(roots) : [process.cwd()]),
        }),
    {
      name: manifest.name,
      version: manifest.version,
      instructions: guard.describe() || undefined,
      scope: named && scopeFor(named),
      idleSeconds,
      http,
      // Room for the largest write, with its escapes.
      maxRequestBytes: 2 * Math.max(policy.maxWriteBytes ?? 0, createSandbox().maxWriteBytes),
    },
  );
  announce(server);
}

function realRoots(roots: string[] | undefined): string[] {
  return [...createSandbox({ roots }).paths.roots];
}
