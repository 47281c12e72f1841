import { type AnyTool, type OutputSink, type ToolSuccess, toBuffer, toJson } from "@toolrail/core";

export async function printResult(
  tool: AnyTool,
  result: ToolSuccess<unknown>,
  sink: OutputSink,
): Promise<void> {
  const notice = tool.command?.notice?.(result.value);
  if (notice) sink.notice?.(notice);

  const output = await render(tool, result, sink);
  if (output === undefined) return;
  await sink.write(toBuffer(typeof output === "string" && sink.newline ? `${output}\n` : output));
}

async function render(
  tool: AnyTool,
  result: ToolSuccess<unknown>,
  { format }: OutputSink,
): Promise<string | Uint8Array | undefined> {
  const { value } = result;
  if (format === "pickle") return (await import("@toolrail/codecs/pickle")).encodePickle(value);
  if (format === "json") return toJson(value);

  const output = tool.command?.output ? tool.command.output(value) : value;
  if (output === undefined || typeof output === "string" || output instanceof Uint8Array)
    return output;
  return format === "text" ? result.text.replace(/\n$/, "") : toJson(output);
}
