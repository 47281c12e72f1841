import { type InspectOptions, inspect } from "node:util";
import { maskCredentials } from "./mask-credentials.ts";
import type { PendingApproval } from "./pending-approval.ts";

// A global symbol, so that two installed copies of this package recognise each other's errors.
const marker: symbol = Symbol.for("toolrail.error");

/** These quote the text that was searched, for the caller to copy, so a mask would be copied too. */
const QUOTING_CODES: readonly string[] = ["NO_MATCH", "AMBIGUOUS_MATCH"];
/** A longer message repeats a huge argument, and masking all of it would hold other calls up. */
const MAX_CHARS = 1_000_000;

export interface ToolErrorOptions {
  /** Stable and in capitals, such as `FILE_NOT_FOUND`: what programs branch on. */
  code: string;
  /** What went wrong. */
  message: string;
  /** What to do about it. Arguments are named in backticks, which the CLI turns into flags. */
  suggestion: string;
  cause?: unknown;
  /** The kind of the guard's rule that refused the call. */
  rule?: string | undefined;
  /** When the same call would be let through, if it is only a matter of time. */
  retryAfterSeconds?: number | undefined;
  /** With `APPROVAL_REQUIRED`: what somebody has to approve. */
  approval?: PendingApproval | undefined;
}

export interface ToolErrorJson {
  code: string;
  message: string;
  suggestion: string;
  toolName: string | undefined;
}

/**
 * ```ts
 * throw new ToolError({ code: "NO_COMBAT", message: "No fight is on.", suggestion: "Start one." });
 * ```
 * The base of every failure. Thrown inside a tool, it becomes the `error` of the call's result.
 * Credentials in its text are masked, and `cause` keeps the original.
 */
export class ToolError extends Error {
  override name = "ToolError";
  readonly code: string;
  readonly suggestion: string;
  /** Filled in when the error leaves a call. */
  toolName: string | undefined;
  declare readonly rule?: string;
  declare readonly retryAfterSeconds?: number;
  declare readonly approval?: PendingApproval;
  #isBeingInspected = false;

  constructor(options: ToolErrorOptions) {
    const { code, message, suggestion, cause, rule, retryAfterSeconds, approval } = options;
    const shown = maskUnlessQuoting(code, message);
    const original = cause ?? (shown === message ? undefined : new Error(message));
    super(shown, original === undefined ? undefined : { cause: original });
    this.code = code;
    this.suggestion = maskUnlessQuoting(code, suggestion);
    if (rule) this.rule = rule;
    if (retryAfterSeconds !== undefined) this.retryAfterSeconds = retryAfterSeconds;
    if (approval) this.approval = approval;
    Object.defineProperty(this, marker, { value: true });
  }

  /** Like `instanceof`, but true across installed copies of Toolrail too. */
  static isInstance(error: unknown): error is ToolError {
    return typeof error === "object" && error !== null && marker in error;
  }

  /** Keeps a `ToolError` as it is, and wraps anything else that was thrown. */
  static from(thrown: unknown): ToolError {
    if (ToolError.isInstance(thrown)) return thrown;
    return new ToolError({
      code: "TOOL_FAILED",
      message: messageOf(thrown),
      suggestion: "Check the arguments, or try another way to the same goal.",
      cause: thrown,
    });
  }

  /** The code, message and suggestion, as a model reads them. */
  toText(): string {
    const label = `${this.code}: `;
    return `${this.message.startsWith(label) ? "" : label}${this.message}\n${this.suggestion}`;
  }

  toJSON(): ToolErrorJson {
    const { code, message, suggestion, toolName } = this;
    return { code, message, suggestion, toolName };
  }

  /** `console.error(error)` prints the cause too, so that is masked as it is printed. */
  [inspect.custom](depth: number, options: InspectOptions): unknown {
    if (!(#isBeingInspected in this) || this.#isBeingInspected) return this;
    this.#isBeingInspected = true;
    try {
      return maskCredentials(inspect(this, { ...options, depth, colors: false }));
    } finally {
      this.#isBeingInspected = false;
    }
  }
}

function maskUnlessQuoting(code: string, text: string): string {
  // Plain JavaScript may leave a field out.
  if (typeof text !== "string" || QUOTING_CODES.includes(code)) return text;
  return maskCredentials(text.length > MAX_CHARS ? `${text.slice(0, MAX_CHARS)}…` : text);
}

/** Many API clients throw plain objects, which `String` would turn into "[object Object]". */
function messageOf(thrown: unknown): string {
  if (typeof thrown !== "object" || thrown === null) return String(thrown);
  return "message" in thrown && typeof thrown.message === "string"
    ? thrown.message
    : inspect(thrown);
}
