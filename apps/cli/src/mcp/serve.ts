import { serveMcp } from "@toolrail/adapters/mcp";
import { CacheManager } from "@toolrail/cache";
import { createToolkit, type Toolkit } from "@toolrail/core";
import { ToolExecutionGuard } from "@toolrail/guard";
import { createSandbox } from "@toolrail/validators";
import manifest from "../../package.json" with { type: "json" };
import type { Settings } from "../settings.ts";
import { loadTools } from "../tool-sets.ts";
import { fitRoots } from "./fit-roots.ts";
import type { McpArguments } from "./mcp-command.ts";
import { readRulesFile } from "./rules-file.ts";
import { selectTools } from "./select-tools.ts";

export async function serve(args: McpArguments, { root = [], ...policy }: Settings): Promise<void> {
  const { rules, idleSeconds } = args.rules ? await readRulesFile(args.rules) : {};
  const guard = rules && new ToolExecutionGuard({ rules });
  const cache = new CacheManager();
  const allTools = await loadTools();

  function toolkitFor(roots: string[] | undefined): Toolkit {
    const tools = selectTools(allTools({ ...policy, roots }), args.tools, policy.readOnly);
    return createToolkit({ tools, guard, cache, maxOutputChars: args.maxOutputChars });
  }

  const given = [...args.dir, ...root];
  const isNamed = given.length > 0 || Boolean(process.env.TOOLRAIL_ROOTS);
  // Resolving them now makes a mistyped folder fail at start-up instead of at the first call.
  const named = isNamed && createSandbox(given.length > 0 ? { roots: given } : {}).paths.roots;
  await serveMcp(named ? toolkitFor([...named]) : (roots) => toolkitFor(roots && fitRoots(roots)), {
    name: manifest.name,
    version: manifest.version,
    instructions: guard?.describe(),
    idleSeconds: idleSeconds ?? undefined,
    // Room for the largest write, with its escapes.
    maxRequestBytes: 2 * Math.max(policy.maxWriteBytes ?? 0, createSandbox().maxWriteBytes),
  });
}
