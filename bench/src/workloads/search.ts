import { appendFileSync } from "node:fs";
import { join } from "node:path";
import type { Workload } from "../harness/workload.ts";
import { writeSourceFolder } from "../inputs/source-folder.ts";

const sourceTree: Pick<Workload, "sizes" | "unit" | "prepare"> = {
  sizes: [20, 500],
  unit: "files",
  prepare({ folder, size }) {
    writeSourceFolder(folder, size);
    appendFileSync(join(folder, "module-0/file-7.ts"), "\nconst lostNeedle = 1;\n");
  },
};

export const workloads: Workload[] = [
  {
    tool: "list_directory",
    ...sourceTree,
    args: () => ({ pattern: "**/*7.ts" }),
    officialCall: ({ folder }) => ({
      tool: "search_files",
      args: { path: folder, pattern: "**/*7.ts" },
    }),
    program: { name: "find", line: () => "find . -name '*7.ts' -printf '%p %s %t\\n'" },
    answer: (output) => output.match(/file-\d+\.ts/g)?.sort(),
  },
  {
    tool: "search_files",
    ...sourceTree,
    args: () => ({ pattern: "lostNeedle" }),
    program: { name: "ripgrep", line: () => "rg -in lostNeedle ." },
    answer: (output) => output.match(/file-\d+\.ts|const lostNeedle = 1/g),
  },
  {
    tool: "replace_in_files",
    ...sourceTree,
    args: ({ round }) => ({ pattern: "lostNeedle\\d*", replacement: `lostNeedle${round}` }),
  },
];
