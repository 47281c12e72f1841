import { createHash, type Hash } from "node:crypto";
import { once } from "node:events";
import { createReadStream, readFileSync, writeFileSync } from "node:fs";
import { createInterface } from "node:readline";
import { createToolkit, type ToolResult } from "@toolrail/core";
import { dataTools } from "@toolrail/data-tools";
import { Ajv } from "ajv";
import Papa from "papaparse";
import { type Bench, benchFolder, type Subject } from "../harness/bench.ts";
import type { Contender } from "../harness/measure.ts";
import { quote, shell } from "../harness/programs.ts";
import { CSV_SHAPES, writeCsv } from "../inputs/csv-shapes.ts";
import { SHAPES, writeDocument, writeLines } from "../inputs/json-shapes.ts";
import { RECORD_SCHEMA } from "../inputs/record-schema.ts";

const LIBRARY_BYTES = 20_000_000;
const HELD_BYTES = 5_000_000;
/** "Within 1.25x of the library called directly". */
const NEAR_LIBRARY = 1 / 1.25;

const tools = createToolkit({ tools: dataTools({ roots: [benchFolder] }) }).startRun();

export async function run(bench: Bench): Promise<void> {
  await readingCsv(bench);
  await writingCsv(bench);
  await validating(bench);
  await largeStreams(bench);
}

async function readingCsv(bench: Bench): Promise<void> {
  const target = { speedup: { papaparse: NEAR_LIBRARY } };
  for (const [name, shape] of Object.entries(CSV_SHAPES)) {
    const table = (bytes: number): Promise<string> =>
      bench.input(`${name}-${bytes}.csv`, (path) => writeCsv(path, shape, bytes));
    const [path, file] = [await table(HELD_BYTES), await table(LIBRARY_BYTES)];
    const options = { header: true, skipEmptyLines: true } as const;
    await bench.compare({
      feature: "csv_read",
      via: "library",
      input: `5 MB, ${name}`,
      target,
      contenders: [
        {
          name: "Toolrail",
          run: async () => valueIn(await tools.call("csv_read", { path, limit: 1e9 })).rows,
        },
        { name: "papaparse", run: () => Papa.parse(readFileSync(path, "utf8"), options).data },
      ],
    });
    await bench.compare({
      feature: "CSV to JSON Lines",
      via: "library",
      input: `20 MB, ${name}`,
      headline: name === "plain cells",
      target,
      contenders: [
        streamed("data_convert", { file, to: "jsonl" }),
        hashed(
          "papaparse",
          (output) =>
            new Promise((complete) => {
              const chunk = ({ data }: Papa.ParseResult<object>): unknown =>
                output.update(data.map((row) => `${JSON.stringify(row)}\n`).join(""));
              Papa.parse<object>(createReadStream(file, "utf8"), { ...options, chunk, complete });
            }),
        ),
      ],
    });
  }
}

async function writingCsv(bench: Bench): Promise<void> {
  const table = await bench.input(`plain cells-${HELD_BYTES}.csv`, (path) =>
    writeCsv(path, CSV_SHAPES["plain cells"], HELD_BYTES),
  );
  const file = await bench.input("typed-rows.jsonl", (path) => {
    const { data } = Papa.parse(readFileSync(table, "utf8"), {
      header: true,
      skipEmptyLines: true,
      dynamicTyping: { id: true, total: true },
    });
    writeFileSync(path, data.map((row) => `${JSON.stringify(row)}\n`).join(""));
  });
  await bench.compare({
    feature: "JSON Lines to CSV",
    via: "library",
    input: "10 MB, plain cells",
    target: { speedup: { papaparse: NEAR_LIBRARY } },
    contenders: [
      streamed("data_convert", { file, to: "csv" }),
      hashed("papaparse", (output) => {
        const rows = readFileSync(file, "utf8")
          .trimEnd()
          .split("\n")
          .map((line) => JSON.parse(line));
        output.update(`${Papa.unparse(rows, { newline: "\n", escapeFormulae: true })}\n`);
      }),
    ],
  });
}

async function validating(bench: Bench): Promise<void> {
  const target = { speedup: { ajv: NEAR_LIBRARY } };
  const accepts = new Ajv({ strict: false }).compile(RECORD_SCHEMA);
  const check = (json: string): void => {
    if (!accepts(JSON.parse(json))) throw new Error("The benchmark's own input is invalid.");
  };
  for (const name of ["small records", "numbers", "long strings"] as const) {
    const file = await bench.input(`${name}-20mb.jsonl`, (path) =>
      writeLines(path, SHAPES[name], LIBRARY_BYTES),
    );
    await bench.compare({
      feature: "data.validate",
      via: "library",
      input: `20 MB of JSON Lines, ${name}`,
      target,
      contenders: [
        streamed("data_validate", { schema: RECORD_SCHEMA, file }),
        hashed("ajv", (output) => {
          const input = createReadStream(file).on("data", (chunk) => output.update(chunk));
          return once(createInterface({ input }).on("line", check), "close");
        }),
      ],
    });
  }

  const schema = { properties: { items: { items: RECORD_SCHEMA } } };
  const acceptsDocument = new Ajv({ strict: false }).compile(schema);
  const file = await bench.input("pretty-5mb.json", (path) =>
    writeDocument(path, SHAPES["pretty-printed"], HELD_BYTES),
  );
  await bench.compare({
    feature: "data.validate",
    via: "library",
    input: "one pretty-printed document of 5 MB",
    target,
    contenders: [
      streamed("data_validate", { schema, file }),
      hashed("ajv", (output) => {
        const bytes = readFileSync(file);
        if (acceptsDocument(JSON.parse(bytes.toString()))) output.update(bytes);
      }),
    ],
  });
}

async function largeStreams(bench: Bench): Promise<void> {
  const csv: Subject = {
    feature: "CSV to JSON Lines",
    via: "CLI",
    input: "200 MB",
    target: { maxMemoryMb: 150 },
  };
  if (bench.wants(csv)) {
    const file = await bench.input("plain-200mb.csv", (path) =>
      writeCsv(path, CSV_SHAPES["plain cells"], 200e6),
    );
    const line = `toolrail data.convert --from csv --to jsonl < ${quote(file)} | wc -l`;
    await bench.compare({ ...csv, contenders: [shell("Toolrail", line)] });
  }

  const target = { maxMemoryMb: 128 };
  const encode: Subject = { feature: "data.to_base64", via: "CLI", input: "1 GB", target };
  const decode: Subject = {
    feature: "data.from_base64",
    via: "CLI",
    input: "1 GB, wrapped",
    target,
  };
  if (!bench.wants(encode) && !bench.wants(decode)) return;
  const wrapped = quote(
    await bench.input("wrapped-1gb.base64", (path) =>
      shell("base64", `head -c 740000000 /dev/urandom | base64 > ${quote(path)}`).run(),
    ),
  );
  const summed = (name: string, command: string): Contender =>
    shell(name, `${command} < ${wrapped} | cksum`);
  await bench.compare({
    ...encode,
    contenders: [
      summed("Toolrail", "toolrail data.to_base64 --no-newline"),
      summed("base64", "base64 -w0"),
    ],
  });
  await bench.compare({
    ...decode,
    contenders: [summed("Toolrail", "toolrail data.from_base64"), summed("base64", "base64 -d")],
  });
}

/** Both sides feed their output to a hash, which is their answer. */
function hashed(name: string, work: (output: Hash) => unknown): Contender {
  async function runOnce(): Promise<string> {
    const output = createHash("sha1");
    await work(output);
    return output.digest("hex");
  }
  return { name, run: runOnce };
}

function streamed<Name extends "data_convert" | "data_validate">(
  tool: Name,
  args: Parameters<typeof tools.stream<Name>>[1],
): Contender {
  return hashed("Toolrail", async (output) => {
    const write = (chunk: Uint8Array): void => void output.update(chunk);
    valueIn(await tools.stream(tool, args, { format: "raw", newline: true, write }));
  });
}

function valueIn<Value>(result: ToolResult<Value>): Value {
  if (!result.ok) throw result.error;
  return result.value;
}
