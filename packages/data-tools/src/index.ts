export type { ConfigChange } from "./config/change-config.ts";
export type { CsvPage } from "./csv/read-page.ts";
export { type DataTool, dataTools } from "./data-tools.ts";
export type { QueryPage } from "./object/run-query.ts";
export type { SqliteChanges, SqliteTable } from "./sqlite/results/table.ts";
export type { Validated } from "./validate/data-validate.ts";
export { type SchemaFailure, SchemaViolationError } from "./validate/schema-violation-error.ts";
