import { CacheManager, cachedTool } from "@toolrail/cache";
import { createToolkit, defineTool } from "@toolrail/core";
import { ToolExecutionGuard } from "@toolrail/guard";
import * as z from "zod";

export const PIXEL = Buffer.from("89504e47", "hex");

/** A toolkit in which `next_turn` may be called once in a run, and `look_up` is cached. */
export function game(extraTools = []) {
  const cache = new CacheManager();
  const tool = (name, execute, rest = {}) =>
    defineTool({ name, description: name, input: z.object({}), execute, ...rest });
  const toolkit = createToolkit({
    tools: [
      tool("next_turn", () => "advanced"),
      tool("whoami", (_, { deps }) => deps),
      tool("portrait", () => "a face", { toMedia: () => [{ mimeType: "image/png", data: PIXEL }] }),
      cachedTool(
        tool("look_up", ({ rule }) => `rule ${rule}`, { input: z.object({ rule: z.int() }) }),
      ),
      ...extraTools,
    ],
    guard: new ToolExecutionGuard({ rules: [{ kind: "maxCalls", tool: "next_turn", max: 1 }] }),
    cache,
  });
  return { toolkit, cache };
}
