import { type AnyTool, type OutputSink, type ToolSuccess, toBuffer, toJson } from "@toolrail/core";

export async function printResult(
  tool: AnyTool,
  result: ToolSuccess<unknown>,
  sink: OutputSink,
): Promise<void> {
  const notice = tool.command?.notice?.(result.value);
  if (notice) sink.notice?.(notice);

  const output = await render(tool, result, sink);
  if (!showsText(tool, result, sink)) for (const each of result.notices) sink.notice?.(each);
  if (output === undefined) return;
  await sink.write(toBuffer(typeof output === "string" && sink.newline ? `${output}\n` : output));
}

async function render(
  tool: AnyTool,
  result: ToolSuccess<unknown>,
  sink: OutputSink,
): Promise<string | Uint8Array | undefined> {
  const { format } = sink;
  const { value } = result;
  if (format === "pickle") return (await import("@toolrail/codecs/pickle")).encodePickle(value);
  if (format === "json") return toJson(value);

  if (showsText(tool, result, sink)) return result.text.replace(/\n$/, "");
  const output = outputOf(tool, value);
  return isRaw(output) ? output : toJson(output);
}

function showsText(tool: AnyTool, { value }: ToolSuccess<unknown>, sink: OutputSink): boolean {
  return sink.format === "text" && !isRaw(outputOf(tool, value));
}

function outputOf({ command }: AnyTool, value: unknown): unknown {
  return command?.output ? command.output(value) : value;
}

function isRaw(output: unknown): output is string | Uint8Array | undefined {
  return output === undefined || typeof output === "string" || output instanceof Uint8Array;
}
