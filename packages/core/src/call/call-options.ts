import { type OptionNames, refuseUnknownOptions } from "../errors/refuse-unknown-options.ts";
import { ToolError } from "../errors/tool-error.ts";

export interface CallOptions {
  /** The caller's own id of this call, the same on a retry. Default: a new one. */
  callId?: string | undefined;
  signal?: AbortSignal | undefined;
  /** Aborts the tool's signal after this long. Default: the tool's own `timeoutMs`, or never. */
  timeoutMs?: number | undefined;
  /**
   * A model wrote the arguments and will read `text`. Slips with one reading are repaired,
   * `ownerOnly` holds, and only what `text` shows counts as read.
   */
  fromModel?: boolean | undefined;
}

const NAMES: OptionNames<CallOptions> = {
  callId: true,
  signal: true,
  timeoutMs: true,
  fromModel: true,
};

export function checkCallOptions(options: CallOptions): void {
  refuseUnknownOptions("A call", options, NAMES);
  // `Number(process.env.UNSET)` must not pass for no deadline at all.
  const timeoutMs: unknown = options.timeoutMs ?? 0;
  if (typeof timeoutMs === "number" && !Number.isNaN(timeoutMs)) return;
  throw new ToolError({
    code: "INVALID_CONFIG",
    message: `timeoutMs cannot be ${typeof timeoutMs === "number" ? "NaN" : `a ${typeof timeoutMs}`}.`,
    suggestion: "Use a number of milliseconds, or Infinity for no deadline.",
  });
}
