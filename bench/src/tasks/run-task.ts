import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, relative } from "node:path";
import { fileURLToPath } from "node:url";
import type { McpServer } from "../harness/mcp-servers.ts";
import type { Route, Task } from "./task.ts";

const COMMIT = "303b742";
/** Absolute paths are counted as if the checkout were here, whatever the temp folder is called. */
const SHORT_ROOT = "/repo";

export interface Cost {
  calls: number;
  /** Of the tools' names, the arguments as JSON, and the replies' text. */
  characters: number;
  /** In calls. The server has started by then, but is not warm. */
  ms: number;
}

/** Takes one route on a fresh checkout and a fresh server. Throws unless the outcome is right. */
export async function runTask(
  task: Task,
  route: Route,
  start: (root: string) => Promise<McpServer>,
): Promise<Cost> {
  const root = checkOut();
  const server = await start(root);
  try {
    const before = filesIn(root);
    const cost = { calls: 0, characters: 0, ms: 0 };
    const answer = await route(async (tool, args) => {
      const started = performance.now();
      const text = await server.call(tool, args);
      cost.ms += performance.now() - started;
      cost.calls++;
      cost.characters += (tool + JSON.stringify(args) + text).replaceAll(root, SHORT_ROOT).length;
      return text;
    });
    if (task.answer) {
      assert(answer, `${task.name}: no answer`);
      assert.deepEqual(answer, task.answer(before));
    }
    const expected = new Map(before);
    task.change?.(expected);
    if (task.change) assert.notDeepEqual(expected, before, `${task.name}: nothing to change`);
    assert.deepEqual(filesIn(root), expected, `${task.name}: the files are not as they should be`);
    return cost;
  } finally {
    await server.close();
    rmSync(root, { recursive: true });
  }
}

function checkOut(): string {
  const root = realpathSync(mkdtempSync(join(tmpdir(), "toolrail-task-")));
  const cwd = fileURLToPath(new URL("../../..", import.meta.url));
  const input = execFileSync("git", ["archive", COMMIT], { cwd, maxBuffer: 2 ** 26 });
  execFileSync("tar", ["-x"], { cwd: root, input });
  return root;
}

function filesIn(root: string): Map<string, string> {
  const paths = readdirSync(root, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map(({ parentPath, name }) => join(parentPath, name));
  return new Map(paths.map((path) => [relative(root, path), readFileSync(path, "utf8")]));
}
