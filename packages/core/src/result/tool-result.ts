import { inspect } from "node:util";
import type { Call } from "../call/call.ts";
import type { ToolOutput } from "../call/middleware.ts";
import type { ToolError } from "../errors/tool-error.ts";
import { cutText } from "./cut-text.ts";
import { toJson } from "./to-json.ts";

export interface ToolSuccess<Value> {
  readonly ok: true;
  /** For programs. */
  readonly value: Value;
  /** For a model or a person: made on first use, and cut at `maxOutputChars`. */
  readonly text: string;
  /** What the tool had to say beside its value. `text` ends with these. */
  readonly notices: readonly string[];
}

export interface ToolFailure {
  readonly ok: false;
  readonly error: ToolError;
  /** The error's code, message and suggestion, for a model to act on. */
  readonly text: string;
}

export type ToolResult<Value = unknown> = ToolSuccess<Value> | ToolFailure;

export class Success<Value> implements ToolSuccess<Value> {
  readonly ok = true;
  readonly value: Value;
  readonly #call: Call;
  readonly #output: ToolOutput;
  #text: string | undefined;

  constructor(output: ToolOutput, call: Call) {
    this.value = output.value as Value;
    this.#output = output;
    this.#call = call;
  }

  get text(): string {
    const { tool, run } = this.#call;
    if (this.#text !== undefined) return this.#text;
    const ending = this.notices.map((notice) => `\n[${notice}]`).join("");
    const maxChars = Math.max(0, run.maxOutputChars - ending.length);
    const body = this.#output.text ?? this.#render(maxChars);
    this.#text = cutText(body, maxChars, tool.whenCut) + ending;
    return this.#text;
  }

  get notices(): readonly string[] {
    return this.#output.notices ?? [];
  }

  toJSON(): Omit<ToolSuccess<Value>, "notices"> {
    return { ok: true, value: this.value, text: this.text };
  }

  #render(maxChars: number): string {
    const { tool, args, run, streaming } = this.#call;
    const { display, state } = run;
    if (streaming) return "";
    if (tool.toText) return tool.toText(this.value, { args, maxChars, display, state });
    if (this.value === undefined) return "Done.";
    if (typeof this.value === "string") return this.value;
    try {
      return toJson(this.value, { indent: display === "plain" ? 0 : 2 });
    } catch {
      // A NaN or a cycle is no JSON, but the call succeeded and its reader can make sense of it.
      return inspect(this.value, { depth: null, maxArrayLength: null, maxStringLength: null });
    }
  }
}

export class Failure implements ToolFailure {
  readonly ok = false;
  readonly error: ToolError;
  readonly text: string;

  constructor(error: ToolError, maxChars: number) {
    this.error = error;
    this.text = cutText(error.toText(), maxChars, error.suggestion);
  }
}
