export { type DataTool, dataTools } from "./data-tools.ts";
export { type SchemaFailure, SchemaViolationError } from "./validate/schema-violation-error.ts";
