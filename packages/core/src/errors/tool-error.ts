import { inspect } from "node:util";

// A global symbol, so that two installed copies of this package recognise each other's errors.
const marker: symbol = Symbol.for("toolrail.error");

export interface ToolErrorOptions {
  /** Stable and in capitals, such as `FILE_NOT_FOUND`: what programs branch on. */
  code: string;
  /** What went wrong. */
  message: string;
  /** What to do about it. Arguments are named in backticks, which the CLI turns into flags. */
  suggestion: string;
  cause?: unknown;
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
 */
export class ToolError extends Error {
  override name = "ToolError";
  readonly code: string;
  readonly suggestion: string;
  /** Filled in when the error leaves a call. */
  toolName: string | undefined;

  constructor({ code, message, suggestion, cause }: ToolErrorOptions) {
    super(message, cause === undefined ? undefined : { cause });
    this.code = code;
    this.suggestion = suggestion;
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
}

/** Many API clients throw plain objects, which `String` would turn into "[object Object]". */
function messageOf(thrown: unknown): string {
  if (typeof thrown !== "object" || thrown === null) return String(thrown);
  return "message" in thrown && typeof thrown.message === "string"
    ? thrown.message
    : inspect(thrown);
}
