import fs from "node:fs";
import { syncBuiltinESMExports } from "node:module";
import { createToolkit } from "@toolrail/core";
import { createWorkspace } from "@toolrail/workspace";
import { fileTools } from "../src/file-tools.ts";

/** A process that makes calls, and prints "ok" or the error's code for each. */
export interface Job {
  root: string;
  stateDir: string;
  calls: [tool: string, args: object][];
  /** Starts over after the last call, until it is killed. */
  forever?: boolean;
  /** Sends itself a signal just before its nth call of one of these functions. */
  trap?: { signal: NodeJS.Signals; nth: number; functions: string[] };
  /** Who to become, if it is root. */
  user?: number;
}

const job: Job = JSON.parse(fs.readFileSync(0, "utf8"));
const print = fs.writeSync.bind(fs, 1) as (text: string) => void;

if (job.trap) {
  const { signal, nth, functions } = job.trap;
  let calls = 0;
  for (const name of functions) {
    const real = fs[name];
    fs[name] = (...args) => {
      if (++calls === nth) {
        print("trapped\n");
        process.kill(process.pid, signal);
      }
      return real(...args);
    };
  }
  syncBuiltinESMExports();
}
if (job.user !== undefined && process.getuid?.() === 0) {
  process.setgid?.(job.user);
  process.setuid?.(job.user);
}

const workspace = createWorkspace({ roots: [job.root], stateDir: job.stateDir });
const run = createToolkit({ tools: fileTools(workspace) }).startRun();
do {
  for (const [tool, args] of job.calls) {
    const reverted = tool === "run.revert" && (await workspace.runs.revert(args));
    const result = reverted ? { ok: true } : await run.call(tool, args);
    print(`${result.ok ? "ok" : result.error.code}\n`);
  }
} while (job.forever);
