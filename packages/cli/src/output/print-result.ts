import {
  type AnyTool,
  type Display,
  type OutputSink,
  ToolError,
  type ToolSuccess,
  toBuffer,
  toJson,
} from "@toolrail/core";

/** Prints the result on stdout, and its notices on stderr. `reword` applies to value and text. */
export async function printResult(
  tool: AnyTool,
  result: ToolSuccess<unknown>,
  sink: OutputSink,
  display: Display,
  reword: <Value>(value: Value) => Value,
): Promise<void> {
  let output: string | Uint8Array | undefined;
  try {
    const notices = [tool.command?.notice?.(result.value) || [], result.notices].flat();
    for (const notice of notices) sink.notice?.(notice);
    const text = (): string => reword(withoutNotices(result.text, notices));
    output = await render(tool, reword(result.value), text, sink, display);
  } catch (cause) {
    if (tool.effect === "read") throw cause;
    const { code, message } = ToolError.from(cause);
    throw new ToolError({
      code,
      message: `${tool.name} succeeded, but its output could not be printed: ${message}`,
      suggestion: "Do not run it again if it changes something.",
      cause,
    });
  }
  if (output === undefined) return;
  await sink.write(toBuffer(typeof output === "string" && sink.newline ? `${output}\n` : output));
}

async function render(
  tool: AnyTool,
  value: unknown,
  text: () => string,
  { format }: OutputSink,
  display: Display,
): Promise<string | Uint8Array | undefined> {
  if (format === "pickle") return (await import("@toolrail/codecs/pickle")).encodePickle(value);
  if (format === "json") return toJson(value);

  const output = tool.command?.output ? tool.command.output(value, display) : value;
  if (output === undefined || typeof output === "string" || output instanceof Uint8Array)
    return output;
  return format === "text" ? text().replace(/\n$/, "") : toJson(output);
}

/** A text ends with its notices, since a model has no stderr. A person would read them twice. */
function withoutNotices(text: string, notices: readonly string[]): string {
  return notices.reduceRight((rest, notice) => {
    const ending = [`\n[${notice}]`, `\n${notice}`].find((form) => rest.endsWith(form));
    return ending ? rest.slice(0, -ending.length) : rest;
  }, text);
}
