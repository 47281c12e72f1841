import { execFileSync } from "node:child_process";
import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { createToolkit } from "@toolrail/core";
import { createWorkspace } from "@toolrail/workspace";
import { valueFrom } from "../../../../test/outcome.ts";
import { tempFolder } from "../../../../test/temp-folder.ts";
import { fileTools } from "../../src/file-tools.ts";
import { treeOf } from "../change-scene.ts";

export const numbered = (count: number, prefix = "line") =>
  Array.from({ length: count }, (_, at) => `${prefix} ${at + 1}\n`).join("");

export const refusalOf = (revert) =>
  revert.then(
    () => Promise.reject(new Error("It was not refused.")),
    (error) => error,
  );

/** A project, an agent's run in it, and a person who edits with another program. */
export function runScene(files = {}, options = {}, moreTools = (_workspace) => []) {
  const root = tempFolder(files);
  const stateDir = tempFolder();
  const open = (more = {}) => createWorkspace({ roots: [root], stateDir, ...options, ...more });
  const workspace = open();
  const start = (runOptions = {}, toolkitOptions = {}) => {
    const own = open();
    const tools = [...fileTools(own), ...moreTools(own)];
    const run = createToolkit({ tools, ...toolkitOptions }).startRun(runOptions);
    const call = (tool, args = {}) => valueFrom(run.call(tool, args));
    return {
      run,
      call,
      write: (path, content, more = {}) => call("write_file", { path, content, ...more }),
      append: (path, content) => call("write_file", { path, content, append: true }),
      edit: (path, oldText, newText) => call("edit_file", { path, edits: [{ oldText, newText }] }),
      move: (source, destination, more = {}) => call("move_file", { source, destination, ...more }),
      remove: (path) => call("delete_file", { path, recursive: true }),
    };
  };
  const at = (name) => join(root, name);
  return {
    root,
    stateDir,
    workspace,
    runs: workspace.runs,
    open,
    start,
    agent: start(),
    at,
    read: (name) => readFileSync(at(name), "utf8"),
    tree: () => treeOf(root),
    byHand(name, oldText, newText) {
      const text = readFileSync(at(name), "latin1");
      if (!text.includes(oldText)) throw new Error(`${name} lacks ${oldText}`);
      writeFileSync(at(name), text.replace(oldText, newText), "latin1");
    },
    /** A copy of the project, in which git has applied `diff` in reverse. */
    reversedByGit(diff) {
      const copy = tempFolder();
      cpSync(root, copy, { recursive: true, verbatimSymlinks: true });
      const args = ["apply", "--reverse", "--allow-empty", "--whitespace=nowarn"];
      execFileSync("git", args, { cwd: copy, input: diff, stdio: "pipe" });
      return copy;
    },
  };
}
