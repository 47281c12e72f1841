import { join } from "node:path";
import type { Workload } from "../harness/workload.ts";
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
];
