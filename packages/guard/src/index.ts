export type { GuardOptions } from "./options.ts";
export type { Verdict } from "./rules/judge.ts";
export { type DataRule, dataRuleSchema, type GuardRule } from "./rules/parse-rules.ts";
export type { GuardedCall } from "./run/attempt.ts";
export type { SavedContext } from "./run/saved-context.ts";
export { ToolExecutionContext } from "./run/tool-execution-context.ts";
export { type BlockedCall, type RecordedCall, ToolExecutionGuard } from "./tool-execution-guard.ts";
