import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { createToolkit, type Run } from "@toolrail/core";
import { gitTools } from "@toolrail/file-tools/git";
import type { Bench } from "../harness/bench.ts";
import { writeHistory } from "../inputs/git-history.ts";

const PEER = "git from Node";

/** Each tool beside the one git command that a program would otherwise start. */
export async function run(bench: Bench): Promise<void> {
  const cwd = await bench.input("history-5000-commits", (path) =>
    writeHistory(path, { commits: 5000, files: 2000 }),
  );
  const tools: Run = createToolkit({
    tools: gitTools({ roots: [cwd] }),
    maxOutputChars: 1e7,
  }).startRun();
  const commits = /Change \d+/g;
  const code = /^.*const .*$/gm;
  const cases = [
    ["git_log", "30 commits", {}, "log -30 --name-status", commits],
    ["git_log", "5,000 commits", { limit: 5000 }, "log --name-status", commits],
    [
      "git_show",
      "a 2 KB file",
      { path: "src/7.ts", ref: "HEAD~100" },
      "show HEAD~100:src/7.ts",
      code,
    ],
    [
      "git_diff",
      "200 files between commits",
      { ref: "HEAD~200..HEAD" },
      "diff HEAD~200..HEAD",
      code,
    ],
    ["git_diff", "5 of 2,000 working files", { ref: "HEAD~5" }, "diff HEAD~5", code],
  ] as const;

  for (const [feature, input, args, command, essence] of cases) {
    const answer = (output: unknown): unknown => String(output).match(essence);
    const direct = async (): Promise<string> =>
      (await promisify(execFile)("git", command.split(" "), { cwd, maxBuffer: 1e8 })).stdout;
    await bench.compare({
      feature,
      via: "library",
      input,
      target: { speedup: { [PEER]: 1 / 1.25 } },
      contenders: [
        { name: "Toolrail", run: async () => (await tools.call(feature, args)).text, answer },
        { name: PEER, run: direct, answer },
      ],
    });
  }
}
