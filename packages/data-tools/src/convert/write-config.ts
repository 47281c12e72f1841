import { tomlLines, yamlLines } from "@toolrail/codecs/config";
import { runPaced } from "@toolrail/codecs/json";
import { type OutputSink, Pacer, ToolError } from "@toolrail/core";
import { withSpool, writeChunks } from "../input/write-chunks.ts";
import { type Content, isList, itemsOf } from "./content.ts";
import type { ActiveConversion } from "./conversion.ts";

const PIECE_CHARS = 32 * 1024;

/** A list becomes one sequence, record by record. Other documents stay apart, with `---` between. */
export function writeYaml(
  content: Content,
  sink: OutputSink,
  conversion: ActiveConversion,
): Promise<void> {
  async function* pieces(): AsyncGenerator<string> {
    let isFirst = true;
    for await (const value of exactValues(content, conversion)) {
      if (!isFirst && !isList(content)) yield "---\n";
      yield* inPieces(yamlLines(isList(content) ? [value] : value));
      isFirst = false;
    }
    if (isFirst) yield "[]\n";
  }
  return writeChunks(pieces(), sink, conversion.signal);
}

export function writeToml(
  content: Content,
  sink: OutputSink,
  conversion: ActiveConversion,
): Promise<void> {
  async function* pieces(): AsyncGenerator<string> {
    let count = 0;
    for await (const value of exactValues(content, conversion)) {
      if (++count > 1 || isList(content)) throw notOneDocument();
      yield* inPieces(tomlLines(value));
    }
  }
  // Held back, so that a late null leaves no half of a file.
  return withSpool(async (spool) => {
    await writeChunks(pieces(), { write: (chunk) => spool.append(chunk) }, conversion.signal);
    await writeChunks(spool.chunks(), sink, conversion.signal);
  });
}

async function* exactValues(
  content: Content,
  { sandbox, signal }: ActiveConversion,
): AsyncGenerator<unknown> {
  const pacer = new Pacer(signal);
  // Both formats have NaN, wherever that comes from.
  const items = itemsOf(
    content.kind === "values" ? { ...content, allowNan: true } : content,
    signal,
  );
  for await (const texts of items) {
    for (const text of texts) {
      if (text.byteLength > sandbox.maxReadBytes) throw tooLarge(sandbox.maxReadBytes);
      yield await runPaced(text.parse({ exact: true }), pacer);
    }
  }
}

function* inPieces(lines: Iterable<string>): Generator<string, void> {
  let piece = "";
  for (const line of lines) {
    piece += `${line}\n`;
    if (piece.length < PIECE_CHARS) continue;
    yield piece;
    piece = "";
  }
  yield piece;
}

function tooLarge(maxBytes: number): ToolError {
  return new ToolError({
    code: "LIMIT_EXCEEDED",
    message: `A document is over ${maxBytes} bytes, the most that is held in memory to write YAML or TOML.`,
    suggestion: "Raise `maxReadBytes`, or convert a long array to jsonl first.",
  });
}

function notOneDocument(): ToolError {
  return new ToolError({
    code: "NOT_REPRESENTABLE",
    message: "A TOML file is one object, and this is a list or several documents.",
    suggestion: "Pick one of them, or convert to yaml.",
  });
}
