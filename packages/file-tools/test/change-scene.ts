import { lstatSync, readdirSync, readFileSync, readlinkSync } from "node:fs";
import { join } from "node:path";
import { createToolkit } from "@toolrail/core";
import type { SandboxOptions } from "@toolrail/validators";
import { createWorkspace } from "@toolrail/workspace";
import { tempFolder } from "../../../test/temp-folder.ts";
import { fileTools } from "../src/file-tools.ts";

export const isRoot = process.getuid?.() === 0;

/** A folder with `files`, a state folder of its own, and a run of the file tools on them. */
export function changeScene(files = {}, options: SandboxOptions = {}) {
  const root = tempFolder(files);
  const stateDir = options.stateDir ?? tempFolder();
  const toolkitWith = (more: SandboxOptions = {}, toolkitOptions = {}) => {
    const workspace = createWorkspace({ roots: [root], stateDir, ...options, ...more });
    const tools = fileTools(workspace);
    return createToolkit({ tools, ...toolkitOptions });
  };
  const stored = (folder: string) => {
    const path = join(stateDir, "history-v1", folder);
    return lstatSync(path, { throwIfNoEntry: false }) ? readdirSync(path) : [];
  };
  return {
    root,
    stateDir,
    toolkitWith,
    stored,
    run: toolkitWith().startRun(),
    at: (name: string) => join(root, name),
    read: (name: string) => readFileSync(join(root, name), "utf8"),
    bytes: (name: string) => readFileSync(join(root, name)),
    mode: (name: string) => lstatSync(join(root, name)).mode & 0o7777,
    tree: () => treeOf(root),
  };
}

/** Each file's text, each link's target and each empty folder, by relative path. */
export function treeOf(folder: string, prefix = ""): Record<string, string> {
  const entries = readdirSync(folder, { withFileTypes: true });
  if (entries.length === 0 && prefix) return { [prefix]: "" };
  const parts = entries.map((entry) => {
    const [path, name] = [join(folder, entry.name), prefix + entry.name];
    if (entry.isDirectory()) return treeOf(path, `${name}/`);
    if (entry.isSymbolicLink()) return { [name]: `-> ${readlinkSync(path)}` };
    return { [name]: entry.isFile() ? readFileSync(path, "latin1") : "special" };
  });
  return Object.assign({}, ...parts);
}

export async function* streamOf(...chunks: (string | Uint8Array)[]) {
  yield* chunks;
}
