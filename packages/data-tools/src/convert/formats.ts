import { decodeBase64Chunks } from "@toolrail/codecs/base64";
import { type ByteSource, lazy, type OutputSink, ToolError } from "@toolrail/core";
import { LIKE_A_DELIMITER } from "../csv/format-row.ts";
import { FormulaEscaper } from "../csv/formula-escaper.ts";
import type { Table } from "../csv/read-table.ts";
import { tableToCsv, writeRecordsAsCsv } from "../csv/write-csv.ts";
import { configJson } from "../input/config-json.ts";
import { loadPickle } from "../input/load-pickle.ts";
import { readText } from "../input/read-text.ts";
import { writeChunks } from "../input/write-chunks.ts";
import { type Content, recordsOf } from "./content.ts";
import type { ActiveConversion, FormatName } from "./conversion.ts";
import { writeBase64, writeBinary, writeText } from "./write-bytes.ts";
import { writeToml, writeYaml } from "./write-config.ts";
import { writeJson, writeJsonLines } from "./write-json.ts";
import { writePickle } from "./write-pickle.ts";

const loadTableReader = lazy(() => import("../csv/read-typed-table.ts"));

export interface Format {
  /** The content can be read until `use` is done. */
  read(
    source: ByteSource,
    conversion: ActiveConversion,
    use: (content: Content) => Promise<void>,
  ): Promise<void>;
  write(content: Content, sink: OutputSink, conversion: ActiveConversion): Promise<void>;
}

/** Every reader fits every writer, so these make all the conversions. */
export const FORMATS: Record<FormatName, Format> = {
  json: {
    read: (source, _conversion, use) => use({ kind: "json", source }),
    write: writeJson,
  },
  jsonl: {
    read: (source, _conversion, use) => use({ kind: "lines", source }),
    write: writeJsonLines,
  },
  yaml: configFormat("yaml", writeYaml),
  toml: configFormat("toml", writeToml),
  pickle: {
    async read(source, { maxPickleBytes: maxBytes, signal }, use) {
      const { readPickles } = await loadPickle();
      return use({
        kind: "values",
        allowNan: false,
        values: readPickles(source, { exact: true, maxBytes, signal }),
      });
    },
    write: writePickle,
  },
  csv: tableFormat(","),
  tsv: tableFormat("\t"),
  base64: {
    read: (source, { signal }, use) =>
      use({ kind: "bytes", source: decodeBase64Chunks(source, signal) }),
    write: writeBase64,
  },
  text: {
    read: (source, conversion, use) => use({ kind: "text", pieces: readText(source, conversion) }),
    write: writeText,
  },
  binary: {
    read: (source, _conversion, use) => use({ kind: "bytes", source }),
    write: writeBinary,
  },
};

function configFormat(name: "yaml" | "toml", write: Format["write"]): Format {
  return {
    async read(source, conversion, use) {
      const json = await configJson(source, name, conversion.sandbox.maxReadBytes, conversion);
      return use({ kind: "json", source: json });
    },
    write,
  };
}

function tableFormat(ownDelimiter: string): Format {
  return {
    async read(source, conversion, use) {
      const { withTypedTable } = await loadTableReader();
      const types = conversion.types && conversion.to !== "csv" && conversion.to !== "tsv";
      const options = { ...conversion, types, expectsTabs: ownDelimiter === "\t" };
      return withTypedTable(source, options, conversion.signal, (table) => {
        const notice = table.types?.noticeFor([...table.columns.keys()]);
        if (notice) conversion.notice(notice);
        return use({ kind: "table", table });
      });
    },
    async write(content, sink, conversion) {
      const { delimiter, header = true, escapeFormulas = true, signal } = conversion;
      const formulas = escapeFormulas ? new FormulaEscaper() : undefined;
      // Between two tables, `delimiter` describes the one that is read.
      const chosen = content.kind === "table" ? undefined : delimiter;
      const options = { delimiter: chosen ?? ownDelimiter, header, formulas, signal };
      if (content.kind === "table") {
        if (delimiter !== undefined) refuseOutputDelimiter(content.table, delimiter);
        await writeChunks(tableToCsv(content.table, options), sink, signal);
      } else {
        // A cell can hold NaN, wherever that comes from.
        const records = content.kind === "values" ? { ...content, allowNan: true } : content;
        await writeRecordsAsCsv(recordsOf(records, signal), sink, options);
      }
      if (formulas?.notice) conversion.notice(formulas.notice);
    },
  };
}

/** Read with the delimiter that was meant for the output, each line would become one cell. */
function refuseOutputDelimiter({ columns }: Table, delimiter: string): void {
  if (columns.length > 1 || !LIKE_A_DELIMITER.test(columns.join())) return;
  throw new ToolError({
    code: "INVALID_ARGUMENTS",
    message: `Between two tables, \`delimiter\` is the input's, but ${JSON.stringify(delimiter)} does not split its header.`,
    suggestion: "To write that delimiter, convert to jsonl first, and from there to csv.",
  });
}
