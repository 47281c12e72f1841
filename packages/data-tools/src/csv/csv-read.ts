import { defineTool, lazy, type Tool } from "@toolrail/core";
import type { Workspace } from "@toolrail/workspace";
import * as z from "zod";
import { csvArguments } from "./csv-arguments.ts";
import { csvText, MORE_ROWS } from "./page-text.ts";
import type { CsvPage } from "./read-page.ts";

const input = z.object({
  path: z.string().describe("The CSV or TSV file."),
  columns: z.array(z.string()).min(1).optional().describe("Only these columns, in this order."),
  offset: z.int().min(0).default(0).describe("Rows to skip after the header."),
  limit: z.int().min(1).default(1000).describe("The most rows to give."),
  ...csvArguments,
});

export type CsvReadArguments = z.output<typeof input>;

const loadReader = lazy(() => import("./read-page.ts"));

export function csvReadTool(
  workspace: Workspace,
): Tool<"csv_read", typeof input, CsvPage, unknown, never> {
  return defineTool({
    name: "csv_read",
    description:
      "Read rows of a CSV or TSV file of any size. The delimiter and encoding are detected. Cells stay text unless `types` is set.",
    input,
    effect: "read",
    openWorld: false,
    tags: ["csv"],
    execute: async (args, context) => (await loadReader()).readPage(args, workspace, context),
    stream: {
      formats: ["raw", "text", "json"],
      execute: async (args, context, sink) =>
        (await loadReader()).streamPage(args, workspace, sink, context),
    },
    toText: csvText,
    whenCut: "Choose fewer `columns`.",
    command: {
      name: "csv.read",
      positionals: ["path"],
      defaults: { limit: Number.MAX_SAFE_INTEGER },
      notice: ({ truncated }) => (truncated ? MORE_ROWS : undefined),
      examples: [
        { path: "people.csv" },
        { path: "orders.csv", columns: ["id", "total"], types: true, offset: 100, limit: 50 },
      ],
    },
  });
}
