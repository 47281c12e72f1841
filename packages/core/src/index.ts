export { nonEmptyString } from "./arguments/non-empty-string.ts";
export { byteSource } from "./bytes/byte-source-schema.ts";
export { type ByteSource, ByteStream, isByteStream, toBuffer } from "./bytes/byte-stream.ts";
export type { OutputFormat, OutputSink } from "./bytes/output-sink.ts";
export { borrowChunks, collectBytes, peekBytes } from "./bytes/read-source.ts";
export type { CallOptions } from "./call/call-options.ts";
export type { CallRequest, Interceptor } from "./call/interceptor.ts";
export type { ToolFailure, ToolResult, ToolSuccess } from "./call/tool-result.ts";
export { didYouMean } from "./errors/did-you-mean.ts";
export { hasErrno } from "./errors/has-errno.ts";
export { importOptional } from "./errors/import-optional.ts";
export type { PendingApproval } from "./errors/pending-approval.ts";
export { type OptionNames, refuseUnknownOptions } from "./errors/refuse-unknown-options.ts";
export { ToolError, type ToolErrorOptions } from "./errors/tool-error.ts";
export { type CallIdentity, type LogEvent, type Logger, shieldLogger } from "./log/logger.ts";
export { maskSecrets } from "./log/mask-event.ts";
export { isSystemPath } from "./paths/is-system-path.ts";
export { NumberLiteral } from "./result/number-literal.ts";
export { pageText } from "./result/page-text.ts";
export { toJson } from "./result/to-json.ts";
export { valueKey } from "./result/value-key.ts";
export { type WithText, withText } from "./result/with-text.ts";
export type {
  InputSchema,
  JsonSchema,
  SchemaInput,
  SchemaOutput,
  StandardSchema,
} from "./schema/input-schema.ts";
export { isRecord, resolveReference } from "./schema/input-schema.ts";
export { uncheckedInput, withJsonSchema } from "./schema/with-json-schema.ts";
export { restore } from "./snapshot/restore.ts";
export { fromTagged, toTagged } from "./snapshot/tagged-json.ts";
export { type Snapshot, takeSnapshot } from "./snapshot/take-snapshot.ts";
export type { Approvals } from "./tool/approvals.ts";
export { defineTool } from "./tool/define-tool.ts";
export { inputJsonSchema, modelJsonSchema } from "./tool/input-json-schema.ts";
export { lazy } from "./tool/lazy.ts";
export type { Middleware, MiddlewareSource, ToolCall, ToolOutput } from "./tool/middleware.ts";
export { Pacer } from "./tool/pacer.ts";
export type {
  ChangeReview,
  ChangeReviewer,
  PlannedChange,
  PlannedFile,
} from "./tool/planned-change.ts";
export { defineState, type RunIdentity, RunState, type StateSlot } from "./tool/run-state.ts";
export type {
  AnyTool,
  CachePolicy,
  Display,
  Media,
  Reader,
  Reconciliation,
  TextContext,
  Tool,
  ToolContext,
} from "./tool/tool.ts";
export { createToolkit, type Toolkit, type ToolkitOptions } from "./toolkit/create-toolkit.ts";
export { type Pipe, pipe } from "./toolkit/pipe.ts";
export type { Run, RunOptions } from "./toolkit/run.ts";
export type { ArgsOf, DepsOf, RequiredDeps, ValueOf } from "./toolkit/tool-types.ts";
export { Semaphore } from "./waiting/semaphore.ts";
export { unlessAborted } from "./waiting/unless-aborted.ts";
export { withinTime } from "./waiting/within-time.ts";
