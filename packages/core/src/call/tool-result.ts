import type { ToolError } from "../errors/tool-error.ts";
import { cutText } from "../result/cut-text.ts";
import type { Media } from "../tool/tool.ts";

export interface ToolSuccess<Value> {
  readonly ok: true;
  /** For programs. */
  readonly value: Value;
  /** For a model or a person: made on first use, and cut at `maxOutputChars`. */
  readonly text: string;
  /** What the tool had to say beside its value. `text` ends with these. */
  readonly notices: readonly string[];
  /** What the tool's `toMedia` found in the value. */
  readonly media: readonly Media[];
}

export interface ToolFailure {
  readonly ok: false;
  readonly error: ToolError;
  /** The error's code, message and suggestion, for a model to act on. */
  readonly text: string;
}

export type ToolResult<Value = unknown> = ToolSuccess<Value> | ToolFailure;

export class Failure implements ToolFailure {
  readonly ok = false;
  readonly error: ToolError;
  readonly text: string;

  constructor(error: ToolError, maxChars: number) {
    this.error = error;
    this.text = cutText(error.toText(), maxChars, error.suggestion);
  }
}
