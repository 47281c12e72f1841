import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { toAiSdkTools } from "@toolrail/adapters/ai-sdk";
import { createToolkit } from "@toolrail/core";
import { fileTools } from "@toolrail/file-tools";
import type { Workspace } from "@toolrail/workspace";
import { heading, show } from "./narrate.ts";
import { showPipe } from "./pipes.ts";
import { playScript } from "./scripted-model.ts";

export async function showRevert(workspace: Workspace, folder: string): Promise<void> {
  const loot = join(folder, "loot.txt");
  writeFileSync(loot, "gold: 120\npotions: 3\nrope: 1\n");
  writeFileSync(join(folder, "map.txt"), "The mill is north of the ford.\n");

  heading("An agent makes a mess, and you edit one of the same files");
  await playScript(await toAiSdkTools(createToolkit({ tools: fileTools(workspace) })), [
    ["edit_file", { path: "loot.txt", edits: [{ oldText: "gold: 120", newText: "gold: 0" }] }],
    ["move_file", { source: "loot.txt", destination: "old/loot.txt" }],
    ["delete_file", { path: "map.txt" }],
    ["write_file", { path: "scratch.txt", content: "TODO\n" }],
  ]);
  const moved = join(folder, "old/loot.txt");
  writeFileSync(moved, readFileSync(moved, "utf8").replace("rope: 1", "rope: 2"));
  show("(you, in your editor) old/loot.txt", readFileSync(moved, "utf8"));

  heading("One command takes back the agent's work, and only that");
  showPipe(folder, "toolrail run.diff");
  showPipe(folder, "toolrail run.revert --format text");
  showPipe(folder, "toolrail file.read loot.txt");
}
