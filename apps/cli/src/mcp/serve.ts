import { serveMcp } from "@toolrail/adapters/mcp";
import { recordCalls } from "@toolrail/adapters/record";
import { CacheManager } from "@toolrail/cache";
import { createToolkit, type Toolkit } from "@toolrail/core";
import { ToolExecutionGuard } from "@toolrail/guard";
import { createSandbox } from "@toolrail/validators";
import manifest from "../../package.json" with { type: "json" };
import type { Settings } from "../settings.ts";
import { loadTools } from "../tool-sets.ts";
import type { McpArguments } from "./mcp-command.ts";
import { readRulesFile } from "./rules-file.ts";
import { selectTools } from "./select-tools.ts";
import { announce, httpOptions } from "./serving-flags.ts";

export async function serve(args: McpArguments, { root = [], ...policy }: Settings): Promise<void> {
  const { rules, idleSeconds } = args.rules ? await readRulesFile(args.rules) : {};
  const guard = rules && new ToolExecutionGuard({ rules });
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
  const isNamed = given.length > 0 || Boolean(process.env.TOOLRAIL_ROOTS || http);
  // Resolving them now makes a mistyped folder fail at start-up instead of at the first call.
  const named = isNamed && createSandbox(given.length > 0 ? { roots: given } : {}).paths.roots;
  const server = await serveMcp(named ? toolkitFor([...named]) : toolkitFor, {
    http,
    name: manifest.name,
    version: manifest.version,
    instructions: guard?.describe(),
    idleSeconds: idleSeconds ?? undefined,
    // Room for the largest write, with its escapes.
    maxRequestBytes: 2 * Math.max(policy.maxWriteBytes ?? 0, createSandbox().maxWriteBytes),
  });
  announce(server);
}
