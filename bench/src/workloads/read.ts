import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { sourceText } from "../harness/sample-data.ts";
import type { Scene, Workload } from "../harness/workload.ts";
import { withoutClosingLine } from "../inputs/file-text.ts";

const sourceFile: Pick<Workload, "sizes" | "unit" | "prepare"> = {
  // Ten times the large size stays within one MCP reply.
  sizes: [7000, 90_000],
  unit: "bytes",
  prepare: ({ folder, size }) => writeFileSync(join(folder, "a.ts"), sourceText(size)),
};

function pathsIn({ folder, size }: Scene): string[] {
  return Array.from({ length: size }, (_, index) => join(folder, `${index}.ts`));
}

export const workloads: Workload[] = [
  {
    tool: "read_file",
    ...sourceFile,
    args: () => ({ path: "a.ts" }),
    officialCall: ({ folder }) => ({
      tool: "read_text_file",
      args: { path: join(folder, "a.ts") },
    }),
    program: { name: "cat", line: () => "cat a.ts" },
    answer: withoutClosingLine,
  },
  {
    tool: "read_multiple_files",
    sizes: [3, 30],
    unit: "files",
    prepare(scene) {
      for (const [index, path] of pathsIn(scene).entries())
        writeFileSync(path, sourceText(2000, index + 1));
    },
    args: (scene) => ({ paths: pathsIn(scene) }),
    officialCall: (scene) => ({ tool: "read_multiple_files", args: { paths: pathsIn(scene) } }),
    answer: (output) => output.match(/const .*;/g),
  },
  {
    tool: "read_media_file",
    sizes: [7000, 300_000],
    unit: "bytes",
    prepare: ({ folder, size }) =>
      writeFileSync(join(folder, "a.gif"), Buffer.alloc(size, "GIF89a")),
    args: () => ({ path: "a.gif" }),
    officialCall: ({ folder }) => ({
      tool: "read_media_file",
      args: { path: join(folder, "a.gif") },
    }),
    answer: (output) => output.match(/R0lGODlh.*/)?.[0],
  },
  {
    tool: "get_file_info",
    ...sourceFile,
    args: () => ({ path: "a.ts" }),
    officialCall: ({ folder }) => ({ tool: "get_file_info", args: { path: join(folder, "a.ts") } }),
    answer: (output) => /^size: \d+$/m.exec(output)?.[0],
  },
  {
    tool: "list_allowed_directories",
    sizes: [1, 10],
    unit: "files",
    prepare(scene) {
      for (const path of pathsIn(scene)) writeFileSync(path, "");
    },
    args: () => ({}),
    officialCall: () => ({ tool: "list_allowed_directories", args: {} }),
    answer: (output) => output.split("\n")[1],
  },
];
