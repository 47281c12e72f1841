import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { createToolkit } from "@toolrail/core";
import { createSandbox } from "@toolrail/validators";
import { tempFolder } from "../../../test/temp-folder.ts";
import { archiveTools } from "../src/archive/index.ts";
import { editTools } from "../src/edit/edit-tools.ts";
import { writeTools } from "../src/write/write-tools.ts";

/** A folder holding `files`, and a run of the tools that edit, patch, pack and undo in it. */
export function editWorkspace(files = {}, options = {}) {
  const root = tempFolder(files);
  const settings = { roots: [root], ...options };
  const sandbox = createSandbox(settings);
  const tools = [...editTools(sandbox), ...writeTools(sandbox), ...archiveTools(settings)];
  return {
    root,
    run: createToolkit({ tools }).startRun(),
    at: (name) => join(root, name),
    bytes: (name) => readFileSync(join(root, name)),
    text: (name) => readFileSync(join(root, name), "utf8"),
    names: (folder = ".") => readdirSync(join(root, folder), { recursive: true }).sort(),
  };
}
