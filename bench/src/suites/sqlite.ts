import { copyFileSync } from "node:fs";
import { join } from "node:path";
import { createToolkit, type ToolResult } from "@toolrail/core";
import { dataTools } from "@toolrail/data-tools";
import Database from "better-sqlite3";
import type { Bench } from "../harness/bench.ts";
import { ADD_ORDERS, ORDERS_BY_REGION, writeOrdersDatabase } from "../inputs/orders-database.ts";

const PEER = "better-sqlite3";
const target = { speedup: { [PEER]: 1 / 1.25 } };

const QUERIES = {
  "1 row by key": "select * from orders where id = 4711",
  "1,000 rows": "select * from orders limit 1000",
  "200,000 rows": "select * from orders",
  "totals of 200,000 rows": ORDERS_BY_REGION,
};

/** Each call names its file, so the peer opens and closes the database each time too. */
export async function run(bench: Bench): Promise<void> {
  const folder = bench.folder();
  const path = join(folder, "shop.db");
  copyFileSync(await bench.input("orders-200k.db", (to) => writeOrdersDatabase(to, 200_000)), path);
  const tools = dataTools({ roots: [folder], maxReadBytes: 100_000_000 });
  const calls = createToolkit({ tools }).startRun();

  for (const [input, sql] of Object.entries(QUERIES)) {
    const args = { path, sql, limit: 1_000_000 };
    await bench.compare({
      feature: "sqlite_query",
      via: "library",
      input,
      headline: input === "1 row by key",
      target,
      contenders: [
        { name: "Toolrail", run: async () => unwrap(await calls.call("sqlite_query", args)).rows },
        { name: PEER, run: () => directly(path, true, (database) => database.prepare(sql).all()) },
      ],
    });
  }

  for (const rows of [1, 20_000]) {
    const args = { path, sql: ADD_ORDERS, params: [rows] };
    const insert = (database: Database.Database): number =>
      database.prepare(ADD_ORDERS).run(rows).changes;
    await bench.compare({
      feature: "sqlite_execute",
      via: "library",
      input: rows === 1 ? "1 row" : "20,000 rows",
      target,
      contenders: [
        {
          name: "Toolrail",
          run: async () => unwrap(await calls.call("sqlite_execute", args)).changes,
        },
        { name: PEER, run: () => directly(path, false, insert) },
      ],
    });
  }
}

function directly(
  path: string,
  readonly: boolean,
  use: (database: Database.Database) => unknown,
): unknown {
  const database = new Database(path, { readonly });
  try {
    return use(database);
  } finally {
    database.close();
  }
}

function unwrap<Value>(result: ToolResult<Value>): Value {
  if (!result.ok) throw result.error;
  return result.value;
}
