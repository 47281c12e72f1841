// Loaded on first use, so that a plain path starts without the evaluator of queries.

export { asOneArray } from "./as-one-array.ts";
export { compilePattern } from "./compile-pattern.ts";
export { CompiledQuery } from "./compile-query.ts";
export { parseQuery } from "./parse-query.ts";
export { runQuery } from "./run-query.ts";
