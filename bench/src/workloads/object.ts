import { join } from "node:path";
import { peerProgram, quote } from "../harness/programs.ts";
import type { Workload } from "../harness/workload.ts";
import { SHAPES, writeDocument } from "../inputs/json-shapes.ts";

export const workloads: Workload[] = [
  workload("object_getattr", ".items[-1].id", ".items[-1].id"),
  workload("object_getitem", "['items'][0]['id']", ".items[0].id"),
];

function workload(tool: string, path: string, filter: string): Workload {
  return {
    tool,
    sizes: [1000, 2e6],
    unit: "bytes",
    prepare: ({ folder, size }) =>
      writeDocument(join(folder, "data.json"), SHAPES["small records"], size),
    args: () => ({ path, file: "data.json" }),
    program: { name: "jq", line: () => `${peerProgram("jq")} ${quote(filter)} data.json` },
    answer: (output) => output.trim(),
  };
}
