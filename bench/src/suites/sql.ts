import { copyFileSync, utimesSync } from "node:fs";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import type { Bench, Subject } from "../harness/bench.ts";
import { toolrailServer } from "../harness/mcp-servers.ts";
import { peerProgram, quote, shell } from "../harness/programs.ts";
import { CSV_SHAPES, writeCsv } from "../inputs/csv-shapes.ts";

const MEGABYTES = 50;
const BUDGET_MS = 12_000;
/** A table is kept only once its file has been left alone for a moment. */
const SETTLE_MS = 100;
const FIRST_QUERY = "the first query";

/** What to group by, and what to add up. */
const GROUPINGS: Record<keyof typeof CSV_SHAPES, [string, string]> = {
  "plain cells": ["city", "total"],
  "quoted text": ["author", "id"],
  "100 numeric columns": ["cast(floor(sensor7 / 100.0) as bigint)", "sensor90"],
};

export async function run(bench: Bench): Promise<void> {
  for (const [shape, [group, amount]] of Object.entries(GROUPINGS)) {
    const sql = `select ${group} as k, count(*) as n, cast(round(sum(${amount})) as bigint) as sum from t group by 1 order by 1`;
    const table = `${MEGABYTES} MB CSV, ${shape}`;
    const first: Subject = {
      feature: "data.sql",
      via: "CLI",
      input: `first group-by on a ${table}`,
      headline: shape === "plain cells",
      target: { speedup: { sqlite3: 1 / 1.25 } },
    };
    const next: Subject = {
      feature: "data_sql",
      via: "MCP",
      input: `next group-by on a ${table}`,
      target: { speedup: { [FIRST_QUERY]: 4 } },
    };
    if (!bench.wants(first) && !bench.wants(next)) continue;

    const folder = bench.folder();
    const source = await bench.input(`${shape}-${MEGABYTES}mb.csv`, (path) =>
      writeCsv(path, CSV_SHAPES[shape as keyof typeof CSV_SHAPES], MEGABYTES * 1e6),
    );
    copyFileSync(source, join(folder, "t.csv"));
    if (bench.wants(first)) await compareFirst(bench, first, folder, sql);
    if (bench.wants(next)) await compareNext(bench, next, folder, sql);
  }
}

function compareFirst(bench: Bench, subject: Subject, cwd: string, sql: string): Promise<void> {
  const cellsOf = (rows: object[]): string => rows.map((row) => Object.values(row)).join("\n");
  const ours = { cwd, answer: (json: unknown) => cellsOf(JSON.parse(json as string).rows) };
  const theirs = { cwd, answer: (json: unknown) => cellsOf(JSON.parse(json as string)) };
  const [sqlite3, duckdb] = [peerProgram("sqlite3"), peerProgram("duckdb")];
  return bench.compare({
    ...subject,
    budgetMs: BUDGET_MS,
    contenders: [
      shell("Toolrail", `toolrail data.sql ${quote(sql)} t.csv`, ours),
      shell("sqlite3", `${sqlite3} -json :memory: '.import --csv t.csv t' ${quote(sql)}`, theirs),
      shell(
        "DuckDB",
        `${duckdb} -json -c ${quote(`create view t as from 't.csv'; ${sql}`)}`,
        theirs,
      ),
    ],
  });
}

/** In one running server, where a new time on the file makes a query the first again. */
async function compareNext(
  bench: Bench,
  subject: Subject,
  folder: string,
  sql: string,
): Promise<void> {
  const server = await toolrailServer(folder);
  const run = (): Promise<string> => server.call("data_sql", { sql, files: ["t.csv"] });
  function touch(): Promise<void> {
    utimesSync(join(folder, "t.csv"), new Date(), new Date());
    return setTimeout(SETTLE_MS);
  }
  try {
    await bench.compare({
      ...subject,
      budgetMs: BUDGET_MS,
      contenders: [
        { name: "Toolrail", run },
        { name: FIRST_QUERY, run, reset: touch },
      ],
    });
  } finally {
    await server.close();
  }
}
