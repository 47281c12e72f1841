import { toAiSdkTools } from "@toolrail/adapters/ai-sdk";
import { CacheManager, cachedTool } from "@toolrail/cache";
import { createToolkit, defineTool, toJson } from "@toolrail/core";
import { fileTools } from "@toolrail/file-tools";
import { ToolExecutionGuard } from "@toolrail/guard";
import type { Workspace } from "@toolrail/workspace";
import * as z from "zod";
import { heading, show } from "./narrate.ts";
import { playScript } from "./scripted-model.ts";

interface Combat {
  round: number;
}

const nextTurn = defineTool({
  name: "next_turn",
  description: "Advance combat to the next actor.",
  input: z.object({}),
  execute: (_, { deps }: { deps: Combat }) => ({ round: ++deps.round }),
});

const diceOdds = defineTool({
  name: "dice_odds",
  description: "The chance of rolling at least this on a d20.",
  input: z.object({ atLeast: z.int().min(1).max(20) }),
  effect: "read",
  execute: ({ atLeast }) => `${(21 - atLeast) * 5}%`,
});

export async function showAgent(workspace: Workspace): Promise<void> {
  const cache = new CacheManager();
  const toolkit = createToolkit({
    tools: [...fileTools(workspace), nextTurn, cachedTool(diceOdds, { ttl: 3600 })],
    guard: new ToolExecutionGuard({ rules: [{ kind: "maxCalls", tool: "next_turn", max: 1 }] }),
    cache,
  });
  const tools = await toAiSdkTools(toolkit, { deps: { round: 1 } });

  heading("An AI SDK agent behind the guard and the cache (only the model is scripted)");
  await playScript(tools, [
    ["read_file", { path: "notes/plan.md" }],
    ["edit_file", { path: "notes/plan.md", edits: [{ oldText: "café", newText: "old mill" }] }],
    ["dice_odds", { atLeast: 15 }],
    ["dice_odds", { atLeast: 15 }],
    ["next_turn", {}],
    ["next_turn", {}],
  ]);
  heading("Its next execution: the guard starts afresh, and the cache is still warm");
  await playScript(tools, [
    ["dice_odds", { atLeast: 15 }],
    ["next_turn", {}],
  ]);
  show("> cache.stats()", toJson(await cache.stats()));
}
