import { decodeBase64Chunks } from "@toolrail/codecs/base64";
import { JsonWriter, jsonPieces, Spool } from "@toolrail/codecs/json";
import { type ByteSource, ToolError } from "@toolrail/core";
import { type Chunks, paced, spoolSink } from "../input/write-chunks.ts";
import { type Content, itemsOf } from "./content.ts";

/** Bytes as they are, text as UTF-8, a JSON string as the base64 it holds, and the rest as JSON. */
export function bytesOf(content: Content, signal: AbortSignal): ByteSource {
  if (content.kind === "bytes") return content.source;
  if (content.kind === "text") return content.pieces;
  if (content.kind !== "values") return bytesOfJson(content, signal);
  return paced(bytesOfValues(content.values, content.allowNan), signal);
}

async function* bytesOfValues(
  values: Chunks<unknown>,
  allowNan: boolean,
): AsyncGenerator<Uint8Array | string> {
  let separator = "";
  for await (const value of values) {
    if (value instanceof Uint8Array || typeof value === "string") yield value;
    else {
      yield separator;
      yield* jsonPieces(value, { allowNan });
      separator = "\n";
    }
  }
}

async function* bytesOfJson(
  content: Content,
  signal: AbortSignal,
): AsyncGenerator<Uint8Array | string> {
  const unescaped = new Spool();
  const writer = new JsonWriter(spoolSink(unescaped), signal);
  let separator = "";
  try {
    for await (const texts of itemsOf(content, signal)) {
      for (const text of texts) {
        if (text.kind === "string") {
          writer.string(text);
        } else {
          writer.plain(separator);
          writer.json(text);
          separator = "\n";
        }
        await writer.flush();
        const chunks = paced(unescaped.chunks(), signal);
        yield* text.kind === "string" ? decodeBase64Chunks(chunks) : chunks;
        unescaped.clear();
      }
    }
  } catch (error) {
    throw ToolError.from(error).code === "INVALID_BASE64" ? notBytes(error) : error;
  } finally {
    unescaped.clear();
  }
}

function notBytes(cause: unknown): ToolError {
  return new ToolError({
    code: "INVALID_BASE64",
    message: `Bytes in JSON are base64 strings, and this string is not one. ${ToolError.from(cause).message}`,
    suggestion: "For the string's own text, set `to` to text. data.to_base64 can then encode that.",
    cause,
  });
}
