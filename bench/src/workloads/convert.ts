import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { peerProgram } from "../harness/programs.ts";
import { sourceText } from "../harness/sample-data.ts";
import type { Scene, Workload } from "../harness/workload.ts";
import { CSV_SHAPES, writeCsv } from "../inputs/csv-shapes.ts";
import { SHAPES, writeDocument, writeLines } from "../inputs/json-shapes.ts";
import { RECORD_SCHEMA } from "../inputs/record-schema.ts";

// Ten times the large size still fits a value, which the library and MCP return.
const SIZED: Pick<Workload, "sizes" | "unit"> = { sizes: [1000, 400_000], unit: "bytes" };
const SAME_OUTPUT = { answer: (output: string): string => output.trim() };

export const workloads: Workload[] = [
  {
    ...SIZED,
    ...SAME_OUTPUT,
    tool: "data_to_base64",
    prepare: ({ folder, size }) => writeFileSync(join(folder, "data"), sourceText(size)),
    args: () => ({ file: "data" }),
    program: { name: "base64", line: () => "base64 -w0 data" },
  },
  {
    ...SIZED,
    ...SAME_OUTPUT,
    tool: "data_from_base64",
    prepare: ({ folder, size }) =>
      writeFileSync(join(folder, "data"), btoa(sourceText(size * 0.75))),
    args: () => ({ file: "data" }),
    program: { name: "base64", line: () => "base64 -d data" },
  },
  ...["data_to_json", "data_from_json"].map(
    (tool): Workload => ({
      ...SIZED,
      ...SAME_OUTPUT,
      tool,
      prepare: ({ folder, size }) =>
        writeDocument(join(folder, "data.json"), SHAPES["pretty-printed"], size),
      args: () => ({ file: "data.json" }),
      program: { name: "jq", line: () => `${peerProgram("jq")} -c . data.json` },
    }),
  ),
  {
    ...SIZED,
    tool: "data_convert",
    prepare: writeTable,
    args: () => ({ file: "data.csv", to: "jsonl" }),
  },
  {
    ...SIZED,
    tool: "csv_read",
    prepare: writeTable,
    args: () => ({ path: "data.csv", limit: 1e9 }),
  },
  {
    ...SIZED,
    tool: "data_validate",
    prepare: ({ folder, size }) =>
      writeLines(join(folder, "data.jsonl"), SHAPES["small records"], size),
    args: () => ({ schema: RECORD_SCHEMA, file: "data.jsonl" }),
  },
];

function writeTable({ folder, size }: Scene): void {
  writeCsv(join(folder, "data.csv"), CSV_SHAPES["plain cells"], size);
}
