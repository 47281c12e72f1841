import { isUtf8 } from "node:buffer";
import { takesArgument } from "../arguments/parse-arguments.ts";
import type { CallOptions } from "../call/call-options.ts";
import { Failure, type ToolResult } from "../call/tool-result.ts";
import { ToolError } from "../errors/tool-error.ts";
import { toJson } from "../result/to-json.ts";
import type { AnyTool } from "../tool/tool.ts";
import type { Run } from "./run.ts";
import type { ArgsOf, OptionalIfEmpty, ToolNamed, ValueOf } from "./tool-types.ts";

type StdinFieldOf<Tool extends AnyTool> = NonNullable<
  NonNullable<Tool["command"]>["stdin"]
>["field"];

/** A stage's arguments: those that the pipe does not fill, or all of them from the last value. */
type StageArgs<Tool extends AnyTool, Previous> =
  | (string extends StdinFieldOf<Tool> ? object : Omit<ArgsOf<Tool>, StdinFieldOf<Tool>>)
  | ((previous: Previous) => ArgsOf<Tool>);

export interface Pipe<Tools extends AnyTool, Value> {
  to<Name extends Tools["name"]>(
    name: Name,
    ...args: OptionalIfEmpty<StageArgs<ToolNamed<Tools, Name>, Value>>
  ): Pipe<Tools, ValueOf<ToolNamed<Tools, Name>>>;
  /** The last stage's result, or the first failure. `options` apply to each stage. */
  result(options?: CallOptions): Promise<ToolResult<Value>>;
}

interface Stage {
  name: string;
  args: unknown;
}

/**
 * ```ts
 * const result = await pipe(run, "read_file", { path: "package.json" })
 *   .to("object_getattr", { path: ".name" })
 *   .to("write_file", { path: "name.txt" })
 *   .result();
 * ```
 * Composes tools as a shell does: each stage's output fills the argument that the next one would
 * read from stdin. Every stage is an ordinary call of `run`.
 */
export function pipe<Tools extends AnyTool, Name extends Tools["name"]>(
  run: Run<Tools>,
  name: Name,
  ...[args]: OptionalIfEmpty<ArgsOf<ToolNamed<Tools, Name>>>
): Pipe<Tools, ValueOf<ToolNamed<Tools, Name>>> {
  return pipeOf(run as unknown as Run, { name, args }, []);
}

function pipeOf<Tools extends AnyTool, Value>(
  run: Run,
  first: Stage,
  rest: Stage[],
): Pipe<Tools, Value> {
  return {
    to: (name, ...[args]) => pipeOf(run, first, [...rest, { name, args }]),
    async result(options) {
      let from = first.name;
      let result = await run.call(from, first.args, options);
      for (const { name, args } of rest) {
        if (!result.ok) break;
        const { value } = result;
        let stageArgs: unknown;
        try {
          stageArgs =
            typeof args === "function"
              ? args(value)
              : { ...(await piped(run, from, value, name)), ...(args as object) };
        } catch (cause) {
          return new Failure(brokenPipe(from, name, cause), Number.POSITIVE_INFINITY);
        }
        result = await run.call(name, stageArgs, options);
        from = name;
      }
      return result as ToolResult<Value>;
    },
  };
}

async function piped(run: Run, from: string, value: unknown, to: string): Promise<object> {
  const tool = run.tool(to);
  const stdin = tool?.command?.stdin;
  if (!stdin) return {};
  const { output = (whole: unknown): unknown => whole } = run.tool(from)?.command ?? {};
  const data = output(value, "plain");
  const fits = await takesArgument(tool, stdin.field, data);
  return { [stdin.field]: fits ? data : asPipedText(data) };
}

function brokenPipe(from: string, to: string, cause: unknown): ToolError {
  const { code, message } = ToolError.from(cause);
  const error = new ToolError({
    code,
    message: `${from} succeeded, but its output could not be handed to ${to}: ${message}`,
    suggestion: `Do not repeat ${from} if it changes something. Call ${to} by itself.`,
    cause,
  });
  error.toolName = to;
  return error;
}

/** As a shell would hand it over. Bytes that are no text stay bytes, for the schema to refuse. */
function asPipedText(data: unknown): unknown {
  if (data instanceof Uint8Array) return isUtf8(data) ? new TextDecoder().decode(data) : data;
  return typeof data === "string" || data === undefined ? data : toJson(data);
}
