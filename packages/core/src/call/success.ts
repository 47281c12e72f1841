import { inspect } from "node:util";
import { ToolError } from "../errors/tool-error.ts";
import { cutText } from "../result/cut-text.ts";
import { ownGetter } from "../result/own-getter.ts";
import { toJson } from "../result/to-json.ts";
import type { ToolOutput } from "../tool/middleware.ts";
import type { Media } from "../tool/tool.ts";
import type { Call, RunSettings } from "./call.ts";
import type { ToolSuccess } from "./tool-result.ts";

const NONE: readonly never[] = Object.freeze([]);

/**
 * The result of a call whose tool has returned. If one of the tool's hooks throws now, a reader
 * fails. Any other tool may have taken effect, so it succeeds and says what went wrong.
 */
export function succeed<Value>(
  call: Call,
  output: ToolOutput,
  run: RunSettings,
): ToolSuccess<Value> {
  const { tool, args, state, fromModel, streaming } = call;
  for (const notice of output.notices ?? NONE) call.context.notice(notice);
  if (streaming) return new Success(call, { value: output.value, text: "" }, NONE, run);

  const isReader = tool.effect === "read";
  const attempt = <Result>(hook: string, work: () => Result): Result | undefined => {
    try {
      return work();
    } catch (cause) {
      if (isReader) throw cause;
      call.context.notice(reportBrokenHook(call, hook, cause, run));
      return undefined;
    }
  };
  const { value } = output;
  const media = tool.toMedia && attempt("toMedia", () => tool.toMedia?.(value));
  // The text is all that a model gets of a read, so without it there is no success.
  const text = output.text ?? (fromModel && isReader ? render(call, value, run) : undefined);
  if (tool.onValue) {
    const maxChars = roomFor(endingOf(call.notices, run), run);
    attempt("onValue", () => tool.onValue?.(value, args, state, { fromModel, maxChars }));
  }
  return new Success(call, { value, text }, media ?? NONE, run);
}

class Success<Value> implements ToolSuccess<Value> {
  static readonly #text = ownGetter(function (this: Success<unknown>) {
    this.#madeText ??= this.#makeText();
    return this.#madeText;
  });

  readonly ok = true;
  readonly value: Value;
  declare readonly text: string;
  readonly notices: readonly string[];
  readonly media: readonly Media[];
  readonly #call: Call;
  readonly #run: RunSettings;
  readonly #body: string | undefined;
  #madeText: string | undefined;

  constructor(call: Call, output: ToolOutput, media: readonly Media[], run: RunSettings) {
    this.value = output.value as Value;
    this.notices = call.notices.size > 0 ? [...call.notices] : NONE;
    this.media = media;
    this.#call = call;
    this.#run = run;
    this.#body = output.text;
    Object.defineProperty(this, "text", Success.#text);
  }

  toJSON(): object {
    const { ok, value, text, notices } = this;
    return notices.length > 0 ? { ok, value, text, notices } : { ok, value, text };
  }

  #makeText(): string {
    const [call, run] = [this.#call, this.#run];
    let body: string;
    try {
      body = this.#body ?? render(call, this.value, run);
    } catch (cause) {
      // Not the value instead: `toText` may be there to keep a part of it from the model.
      body = reportBrokenHook(call, "toText", cause, run);
    }
    const ending = endingOf(this.notices, run);
    if (body === "") return ending.slice(1);
    return cutText(body, roomFor(ending, run), call.tool.whenCut) + ending;
  }
}

function render(call: Call, value: unknown, run: RunSettings): string {
  const { tool, args, state, notices, fromModel } = call;
  const { display } = run;
  if (tool.toText) {
    const maxChars = roomFor(endingOf(notices, run), run);
    const text: unknown = tool.toText(value, { args, maxChars, display, fromModel, state });
    if (typeof text === "string") return text;
    throw new TypeError(`toText gave ${inspect(text, { depth: -1 })} instead of a string.`);
  }
  if (value === undefined) return "Done.";
  if (typeof value === "string") return value;
  try {
    return toJson(value, { indent: display === "plain" ? 0 : 2 });
  } catch {
    // A NaN or a cycle is no JSON, but the call succeeded and its reader can make sense of it.
    return inspect(value, { depth: null, maxArrayLength: null, maxStringLength: null });
  }
}

/** A line for each notice. Together they take half of the text at most. */
function endingOf(notices: Iterable<string>, { maxOutputChars }: RunSettings): string {
  let ending = "";
  for (const notice of notices) ending += `\n[${notice}]`;
  return cutText(ending, Math.floor(maxOutputChars / 2), "These are notices.");
}

function roomFor(ending: string, { maxOutputChars }: RunSettings): number {
  return Math.max(0, maxOutputChars - ending.length);
}

function reportBrokenHook(call: Call, hook: string, cause: unknown, run: RunSettings): string {
  const { tool, runId, callId, scope } = call;
  const message = `${tool.name} succeeded, but its ${hook} failed: ${ToolError.from(cause).message}`;
  run.logger?.({ type: "warning", toolName: tool.name, runId, callId, scope, message, cause });
  return message;
}
