import type { Workload } from "../harness/workload.ts";
import { writeHistory } from "../inputs/git-history.ts";

export const workloads: Workload[] = [
  {
    tool: "git_log",
    sizes: [30, 1000],
    unit: "commits",
    prepare: ({ folder, size }) =>
      writeHistory(folder, { commits: size, files: 20, fileBytes: 200 }),
    args: ({ size }) => ({ limit: size }),
    program: { name: "git", line: () => "git log --name-status" },
    answer: (output) => output.match(/Change \d+/g),
  },
  {
    tool: "git_show",
    sizes: [7000, 90_000],
    unit: "bytes",
    prepare: ({ folder, size }) => writeHistory(folder, { fileBytes: size }),
    args: () => ({ path: "src/0.ts" }),
    program: { name: "git", line: () => "git show HEAD:src/0.ts" },
    answer: (output) => output,
  },
  {
    tool: "git_diff",
    sizes: [2, 20],
    unit: "files",
    prepare: ({ folder, size }) => writeHistory(folder, { commits: size + 1, files: size }),
    args: ({ size }) => ({ ref: `HEAD~${size}..HEAD` }),
    program: { name: "git", line: ({ size }) => `git diff HEAD~${size}..HEAD` },
    answer: (output) => output,
  },
];
