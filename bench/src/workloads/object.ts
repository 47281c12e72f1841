import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { peerProgram, quote } from "../harness/programs.ts";
import type { Scene, Workload } from "../harness/workload.ts";
import { SHAPES, writeDocument } from "../inputs/json-shapes.ts";

export const workloads: Workload[] = [
  workload("object_getattr", ".items[-1].id", ".items[-1].id"),
  workload("object_getitem", "['items'][0]['id']", ".items[0].id"),
  {
    ...workload("object_query", "", ".items[] | select(.id == 1).email | tojson"),
    args: () => ({ query: "$.items[?@.id == 1].email", file: "data.json" }),
    answer: (output) => /\w+@[\w.]+/.exec(output)?.[0],
  },
  configWorkload("object_setattr", (round) => ({ path: ".service0.port", value: round })),
  { ...configWorkload("object_delattr", () => ({ path: ".service0.port" })), reset: writeConfig },
];

function configWorkload(tool: string, args: (round: number) => object): Workload {
  return {
    tool,
    sizes: [10, 1000],
    unit: "services",
    prepare: writeConfig,
    args: ({ round }) => ({ ...args(round), file: "config.yaml" }),
  };
}

function writeConfig({ folder, size }: Scene): void {
  const service = (_: unknown, n: number): string =>
    `service${n}:\n  image: app # pinned\n  port: -1\n`;
  writeFileSync(join(folder, "config.yaml"), Array.from({ length: size }, service).join(""));
}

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
