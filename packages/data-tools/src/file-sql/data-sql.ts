import { defineTool, lazy, nonEmptyString, type Tool } from "@toolrail/core";
import type { Workspace } from "@toolrail/workspace";
import * as z from "zod";
import { csvArguments } from "../csv/csv-arguments.ts";
import { moreRowsNotice, tableText } from "../sqlite/results/result-text.ts";
import type { SqliteTable } from "../sqlite/results/table.ts";
import { queryArguments, TIMEOUT_MS } from "../sqlite/sqlite-tools.ts";

const MAX_FILES = 100;

const loadCalls = lazy(() => import("../sqlite/calls.ts"));
const loadQuery = lazy(() => import("./files-query.ts"));

type Input = ReturnType<typeof input>;
export type DataSqlArguments = z.output<Input>;
export type ReadOptions = z.output<z.ZodObject<ReturnType<typeof readArguments>>>;

export function dataSqlTool(
  workspace: Workspace,
): Tool<"data_sql", Input, SqliteTable, unknown, never> {
  return defineTool({
    name: "data_sql",
    description:
      "Run one read-only SQLite query over CSV, TSV, JSON Lines and JSON files, to filter, total or join them. Each file is a table: data/orders.csv is orders. Empty cells are NULL, booleans 1 and 0, and nested values JSON text for ->>. To see the columns: SELECT sql FROM sqlite_schema",
    input: input(),
    effect: "read",
    openWorld: false,
    tags: ["data", "csv"],
    timeoutMs: TIMEOUT_MS,
    async execute(args, context) {
      const query = (await loadQuery()).filesQuery(args, workspace, context);
      return (await loadCalls()).queryTable(query, workspace);
    },
    stream: {
      formats: ["raw", "json"],
      async execute(args, context, sink) {
        const query = (await loadQuery()).filesQuery(args, workspace, context);
        return (await loadCalls()).printQuery(query, sink);
      },
    },
    toText: tableText,
    whenCut: "Select fewer columns, or a substr() of the long one.",
    command: {
      name: "data.sql",
      positionals: ["sql", "files"],
      defaults: { limit: Number.MAX_SAFE_INTEGER },
      notice: moreRowsNotice,
      examples: [
        { sql: "select country, sum(total) from orders group by country", files: ["orders.csv"] },
        {
          sql: "select name, total from orders join users on users.id = user_id",
          files: ["orders.csv", "users.jsonl"],
        },
      ],
    },
  });
}

function input() {
  const { sql, ...paging } = queryArguments("One SELECT. Put names with spaces in double quotes.");
  const options = readArguments();
  const file = z.strictObject({
    path: nonEmptyString(),
    table: nonEmptyString().optional().describe("Its name in `sql`."),
    ...options,
  });
  const files = z
    .array(z.union([nonEmptyString(), file]))
    .min(1)
    .max(MAX_FILES)
    .describe("Paths. For a file with a `table` name or options of its own, an object.");
  return z.object({ sql, files, ...paging, ...options });
}

/** None has a default here, so that a file's own options can fall back on those of the call. */
function readArguments() {
  const { header, ragged, literalQuotes } = csvArguments;
  const flag = (about: string | undefined) => z.boolean().optional().meta({ description: about });
  return {
    from: z.enum(["csv", "tsv", "json", "jsonl"]).optional().describe("Default: by the file."),
    ...csvArguments,
    types: flag("With false, all the cells of a CSV stay text. Default: true."),
    decimal: csvArguments.decimal.describe("The decimal mark."),
    header: flag(`${header.description} Default: true.`),
    ragged: flag(ragged.description),
    literalQuotes: flag(literalQuotes.description),
  };
}
