import { ToolError } from "@toolrail/core";
import type { OpenFile } from "@toolrail/validators";
import type { ReadOptions } from "./data-sql.ts";

type Format = NonNullable<ReadOptions["from"]>;

const FORMATS: Record<string, Format> = {
  ".csv": "csv",
  ".tsv": "tsv",
  ".tab": "tsv",
  ".json": "json",
  ".jsonc": "json",
  ".jsonl": "jsonl",
  ".ndjson": "jsonl",
};
/** As CSV, these would read as one column of lines, or fail with advice that leads nowhere. */
const OTHER_FORMATS = /^\.(?:ya?ml|toml|xml|pkl|pickle|parquet|xlsx?|ods|db|sqlite3?|gz|zip)$/;
const HEAD_BYTES = 1024;
/** After a byte order mark, and the zeros of UTF-16. "[id],[name]" is a header. */
const STARTS_AS_JSON = /^[\s\0\xEF\xBB\xBF\xFE\xFF]*(?:\{|\[[\s\0]*(?:[[\]{"\d-]|$))/;

/** By the extension or, where that says nothing, as for a pipe, by how the file starts. */
export function formatOf(file: OpenFile, extension: string): Format {
  if (OTHER_FORMATS.test(extension)) {
    throw new ToolError({
      code: "INVALID_ARGUMENTS",
      message: `A ${extension} file is not CSV, TSV, JSON Lines or JSON.`,
      suggestion:
        "Convert, export or unpack it first; a database is for sqlite_query. If it is one of those after all, set `from`.",
    });
  }
  const startsAsJson = (): boolean =>
    STARTS_AS_JSON.test(file.read(0, HEAD_BYTES).toString("latin1"));
  return FORMATS[extension] ?? (startsAsJson() ? "json" : "csv");
}
