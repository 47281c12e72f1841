export type { GuardedCall } from "./admission/attempt.ts";
export type { Verdict } from "./rules/callbacks.ts";
export { type DataRule, dataRuleSchema, type GuardRule } from "./rules/parse-rules.ts";
export type { SavedContext } from "./state/history.ts";
export { ToolExecutionContext } from "./state/tool-execution-context.ts";
export {
  type BlockedCall,
  type GuardOptions,
  type RecordedCall,
  ToolExecutionGuard,
} from "./tool-execution-guard.ts";
