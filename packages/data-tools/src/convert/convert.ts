import { jsonPieces } from "@toolrail/codecs/json";
import { guessNotice } from "@toolrail/codecs/text";
import { type OutputSink, ToolError } from "@toolrail/core";
import { withInput } from "../input/with-input.ts";
import { withSource } from "../input/with-source.ts";
import { paced, spoolSink, withSpool } from "../input/write-chunks.ts";
import type { Content } from "./content.ts";
import type { ActiveConversion, FormatName } from "./conversion.ts";
import { FORMATS } from "./formats.ts";
import { holdOutput } from "./hold-output.ts";

const WRITES_BYTES: readonly FormatName[] = ["binary", "pickle"];
const HOLDS_VALUES: readonly FormatName[] = ["json", "jsonl", "pickle"];

/** The whole output: bytes for binary and pickle, and a string for every other format. */
export async function convertToValue(conversion: ActiveConversion): Promise<string | Buffer> {
  const { sandbox, to } = conversion;
  const limited = { ...conversion, maxPickleBytes: sandbox.maxReadBytes };
  const bytes = await holdOutput(sandbox, (sink) => convertToSink(limited, sink));
  return WRITES_BYTES.includes(to) ? bytes : bytes.toString();
}

export function convertToSink(request: ActiveConversion, sink: OutputSink): Promise<void> {
  const conversion: ActiveConversion = {
    ...request,
    onEncoding({ name, guessed }) {
      if (guessed) request.notice(guessNotice(name));
    },
  };
  const { to, signal } = conversion;
  const { format } = sink;
  return withContent(conversion, (content) => {
    if (format === "raw" || format === "text" || (format === "json" && to === "jsonl")) {
      return FORMATS[to].write(content, sink, conversion);
    }
    // The sink wants JSON or pickle: of the values themselves, or else of the finished output.
    const { write } = FORMATS[format];
    if (HOLDS_VALUES.includes(to)) return write(content, sink, conversion);
    return withSpool(async (spool) => {
      await FORMATS[to].write(content, spoolSink(spool), conversion);
      const { read } = FORMATS[to === "binary" ? "binary" : "text"];
      const output = paced(spool.chunks(), signal);
      await read(output, { ...conversion, encoding: "utf-8" }, (whole) =>
        write(whole, sink, conversion),
      );
    });
  });
}

function withContent(
  conversion: ActiveConversion,
  use: (content: Content) => Promise<void>,
): Promise<void> {
  const { from, sandbox } = conversion;
  if (from === undefined) {
    return withInput({ ...conversion, from }, sandbox, conversion, (input) =>
      use(
        input.format === "json"
          ? { kind: "json", source: input.source }
          : { kind: "values", values: input.values, allowNan: input.format === "value" },
      ),
    ).catch((error: unknown) => {
      const { code, message, suggestion } = ToolError.from(error);
      if (code !== "INVALID_JSON" || !conversion.unlessJson) throw error;
      throw new ToolError({
        code,
        message,
        suggestion: `${suggestion} ${conversion.unlessJson}`,
        cause: error,
      });
    });
  }
  return withSource(conversion, sandbox, (source) => {
    if ("bytes" in source)
      return FORMATS[from].read(source.bytes, { ...conversion, reread: source.reread }, use);
    if (HOLDS_VALUES.includes(from))
      return use({ kind: "values", values: [source.value], allowNan: true });
    if (from === "text" || from === "binary") {
      const json = paced(jsonPieces(source.value, { allowNan: true }), conversion.signal);
      return FORMATS[from].read(json, { ...conversion, encoding: "utf-8" }, use);
    }
    throw new ToolError({
      code: "INVALID_ARGUMENTS",
      message: `\`input\` is a value, but ${from} is text.`,
      suggestion: "Give it as a string, or leave out `from`.",
    });
  });
}
