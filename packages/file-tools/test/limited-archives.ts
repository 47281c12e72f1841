import { createToolkit } from "@toolrail/core";
import { archiveTools } from "../src/archive/index.ts";
import { editWorkspace } from "./edit-workspace.ts";

/** A folder holding `files`, and a run of the archive tools under `limits`. */
export function limitedArchives(files, limits = {}) {
  const { root, names } = editWorkspace(files);
  const run = createToolkit({ tools: archiveTools({ roots: [root], ...limits }) }).startRun();
  return { run, names };
}
