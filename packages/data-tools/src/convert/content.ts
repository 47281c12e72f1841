import { encodeBase64Chunks } from "@toolrail/codecs/base64";
import { type JsonText, readJson } from "@toolrail/codecs/json";
import type { ByteSource } from "@toolrail/core";
import type { Table } from "../csv/read-table.ts";
import { rowJsonWriter } from "../csv/row-json.ts";
import { type Chunks, jsonLinesOf } from "../input/write-chunks.ts";

/** What a format's reader finds, still unread, for any format's writer to take. */
export type Content =
  | { kind: "bytes"; source: ByteSource }
  | { kind: "text"; pieces: AsyncIterable<string> }
  /** One or more documents. An array among them is a list of records. */
  | { kind: "json"; source: ByteSource }
  /** One list, with a record in each document. */
  | { kind: "lines"; source: ByteSource }
  /** Without `allowNan`, a NaN among them is refused where they are written as JSON. */
  | { kind: "values"; values: Chunks<unknown>; allowNan: boolean }
  | { kind: "table"; table: Table };

/** Whether the content is one list that arrives record by record. */
export function isList({ kind }: Content): boolean {
  return kind === "lines" || kind === "table";
}

/** The rows that a table or JSON Lines would make of the content. */
export function recordsOf(content: Content, signal: AbortSignal): AsyncIterable<JsonText[]> {
  return readJson(jsonOf(content, signal), {
    elements: content.kind !== "lines",
    allowComments: true,
    signal,
  });
}

/** The records of a list, or else the whole documents. */
export function itemsOf(content: Content, signal: AbortSignal): AsyncIterable<JsonText[]> {
  if (isList(content)) return recordsOf(content, signal);
  return readJson(jsonOf(content, signal), { allowComments: true, signal });
}

/** JSON is the common ground of the formats, as text, so that digits and key order survive. */
function jsonOf(content: Content, signal: AbortSignal): ByteSource {
  switch (content.kind) {
    case "json":
    case "lines":
      return content.source;
    case "bytes":
      return quoted(encodeBase64Chunks(content.source, signal));
    case "text":
      return quoted(escaped(content.pieces));
    case "values":
      return jsonLinesOf(content.values, content.allowNan, signal);
    case "table":
      return array(content.table);
  }
}

async function* quoted(chunks: Chunks): AsyncGenerator<Uint8Array | string> {
  yield '"';
  yield* chunks;
  yield '"';
}

async function* escaped(pieces: AsyncIterable<string>): AsyncGenerator<string> {
  for await (const piece of pieces) yield JSON.stringify(piece).slice(1, -1);
}

async function* array(table: Table): AsyncGenerator<string> {
  const rowJson = rowJsonWriter(table);
  let separator = "";
  yield "[";
  for await (const rows of table.batches) {
    if (rows.length === 0) continue;
    yield separator + rows.map(rowJson).join();
    separator = ",";
  }
  yield "]";
}
