import { join } from "node:path";
import type { Workload } from "../harness/workload.ts";
import { CSV_SHAPES, writeCsv } from "../inputs/csv-shapes.ts";
import { ADD_ORDERS, ORDERS_BY_REGION, writeOrdersDatabase } from "../inputs/orders-database.ts";

export const workloads: Workload[] = [
  {
    tool: "sqlite_query",
    sizes: [100, 100_000],
    unit: "rows",
    prepare: ({ folder, size }) => writeOrdersDatabase(join(folder, "shop.db"), size),
    args: () => ({ path: "shop.db", sql: ORDERS_BY_REGION }),
  },
  {
    tool: "sqlite_execute",
    sizes: [1, 20_000],
    unit: "rows",
    prepare: ({ folder }) => writeOrdersDatabase(join(folder, "shop.db"), 1),
    args: ({ size }) => ({ path: "shop.db", sql: ADD_ORDERS, params: [size] }),
  },
  {
    tool: "data_sql",
    sizes: [10_000, 5_000_000],
    unit: "bytes",
    prepare: ({ folder, size }) =>
      writeCsv(join(folder, "orders.csv"), CSV_SHAPES["plain cells"], size),
    args: () => ({ sql: "select city, sum(total) from orders group by 1", files: ["orders.csv"] }),
  },
];
