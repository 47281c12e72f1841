import { type OptionNames, refuseUnknownOptions } from "../errors/refuse-unknown-options.ts";
import { ToolError } from "../errors/tool-error.ts";
import { normalizeInput } from "../schema/normalize-input.ts";
import { inputJsonSchema } from "./input-json-schema.ts";
import type { AnyTool, CachePolicy, CommandSpec, StreamSpec } from "./tool.ts";

type Command = CommandSpec<unknown, unknown>;

const TOOL: OptionNames<AnyTool> = {
  name: true,
  description: true,
  input: true,
  execute: true,
  version: true,
  effect: true,
  idempotent: true,
  reconcile: true,
  destructive: true,
  openWorld: true,
  tags: true,
  ownerOnly: true,
  forModel: true,
  timeoutMs: true,
  toText: true,
  whenCut: true,
  toMedia: true,
  onValue: true,
  command: true,
  stream: true,
  cache: true,
  middleware: true,
  toolkitMiddleware: true,
};
const COMMAND: OptionNames<Command> = {
  name: true,
  positionals: true,
  verbatim: true,
  stdin: true,
  output: true,
  notice: true,
  defaults: true,
  examples: true,
};
const STDIN: OptionNames<NonNullable<Command["stdin"]>> = { field: true, as: true, unless: true };
const STREAM: OptionNames<StreamSpec<unknown, unknown>> = { formats: true, execute: true };
/** With the two that `cachedTool` adds. */
const CACHE: OptionNames<CachePolicy<unknown> & { tags: unknown; shareAcrossRuns: unknown }> = {
  ttl: true,
  local: true,
  fingerprint: true,
  tags: true,
  shareAcrossRuns: true,
};

/** Refuses a definition with a mistake that would otherwise show late, or never. */
export function checkTool(tool: AnyTool): void {
  const { name, effect, command, stream, cache } = tool;
  if (effect !== undefined && effect !== "read" && effect !== "write") {
    throw new ToolError({
      code: "INVALID_CONFIG",
      message: `The effect of ${name} cannot be ${JSON.stringify(effect)}.`,
      suggestion: 'Use "read" or "write".',
    });
  }
  // An instance of a class has fields of its own.
  if (tool.constructor === Object) refuseUnknownOptions(`The tool ${name}`, tool, TOOL);
  if (command) refuseUnknownOptions(`The command of ${name}`, command, COMMAND);
  if (command?.stdin) refuseUnknownOptions(`The stdin of ${name}`, command.stdin, STDIN);
  if (stream) refuseUnknownOptions(`The stream of ${name}`, stream, STREAM);
  if (cache) refuseUnknownOptions(`The cache of ${name}`, cache, CACHE);
  checkInput(tool);
}

function checkInput(tool: AnyTool): void {
  const input = normalizeInput(tool);
  const named = { ownerOnly: tool.ownerOnly ?? [], forModel: Object.keys(tool.forModel ?? {}) };
  for (const [option, given] of Object.entries(named)) {
    if (given.length === 0) continue;
    const names =
      input.kind === "zod" ? [...input.names] : Object.keys(inputJsonSchema(tool).properties);
    // A misspelt name would leave the real argument to the model.
    const unknown = given.find((argument) => !names.includes(argument));
    if (unknown === undefined) continue;
    throw new ToolError({
      code: "INVALID_CONFIG",
      message: `${option} names ${JSON.stringify(unknown)}, which ${tool.name} does not take.`,
      suggestion: `Use one of: ${names.join(", ")}.`,
    });
  }
}
