import { rmSync } from "node:fs";
import { join } from "node:path";
import { getPath } from "@toolrail/object-path";
import lodash from "lodash";
import type { Bench, Subject } from "../harness/bench.ts";
import type { Contender } from "../harness/measure.ts";
import { fileDigest, peerProgram, quote, shell } from "../harness/programs.ts";
import { SHAPES, writeBase64Field, writeDocument, writeLines } from "../inputs/json-shapes.ts";

const LARGE_BYTES = 200e6;
const HUGE_BYTES = 1e9;
const MAX_MEMORY_MB = 128;
const LOOKUPS = 200_000;

export async function run(bench: Bench): Promise<void> {
  await lookUpInMemory(bench);
  await extractFromShapes(bench);
  await decodeFieldToFile(bench);
  await stayFlatInMemory(bench);
}

async function lookUpInMemory(bench: Bench): Promise<void> {
  const path = "response.data.user.orders[1].lines[0].product.price.amount";
  const value = lodash.set({}, path, 42);
  await bench.compare({
    feature: "getPath",
    via: "library",
    input: "a path string ten levels deep",
    target: { speedup: { "lodash get": 2 }, maxTimeMs: 0.001 },
    contenders: [
      repeated("Toolrail", () => getPath(value, path)),
      repeated("lodash get", () => lodash.get(value, path)),
    ],
  });
}

async function extractFromShapes(bench: Bench): Promise<void> {
  const output = join(bench.folder(), "output");
  for (const [name, shape] of Object.entries(SHAPES)) {
    const stem = `${name.replaceAll(" ", "-")}-200mb`;
    const document: Subject = {
      ...subject(`200 MB document, ${name}`, { jaq: 3, jq: 6 }),
      headline: name === "small records",
    };
    if (bench.wants(document)) {
      const file = await bench.input(`${stem}.json`, (path) =>
        writeDocument(path, shape, LARGE_BYTES),
      );
      const query = `'.items[-1].id' ${quote(file)}`;
      await bench.compare({
        ...document,
        contenders: [
          shell("Toolrail", `toolrail object.getattr ${query}`),
          shell("jaq", `${peerProgram("jaq")} ${query}`),
          shell("jq", `${peerProgram("jq")} ${query}`),
        ],
      });
    }

    const lines = subject(`200 MB of JSON Lines, ${name}`, { jaq: 2 });
    if (bench.wants(lines)) {
      const file = await bench.input(`${stem}.jsonl`, (path) =>
        writeLines(path, shape, LARGE_BYTES),
      );
      const query = `.id ${quote(file)} > ${quote(output)}`;
      const answer = (): string => fileDigest(output);
      await bench.compare({
        ...lines,
        contenders: [
          shell("Toolrail", `toolrail object.getattr ${query}`, { answer }),
          shell("jaq", `${peerProgram("jaq")} ${query}`, { answer }),
        ],
      });
    }
  }
}

async function decodeFieldToFile(bench: Bench): Promise<void> {
  const row = subject("200 MB base64 field to a file", { jq: 2, jaq: 1 });
  if (!bench.wants(row)) return;
  const file = quote(
    await bench.input("base64-field-200mb.json", (path) => writeBase64Field(path, LARGE_BYTES)),
  );
  const cwd = bench.folder();
  const output = join(cwd, "audio.bin");
  const options = {
    cwd,
    reset: () => rmSync(output, { force: true }),
    answer: () => fileDigest(output),
  };
  const peer = (name: "jq" | "jaq"): Contender =>
    shell(name, `${peerProgram(name)} -r .audio ${file} | base64 -d > audio.bin`, options);
  const pipeline = `toolrail object.getattr .audio ${file} | toolrail file.write audio.bin --from-base64`;
  await bench.compare({
    ...row,
    contenders: [shell("Toolrail", pipeline, options), peer("jaq"), peer("jq")],
  });
}

async function stayFlatInMemory(bench: Bench): Promise<void> {
  const cases = [
    ["1 GB document, one field", "small-records-1gb.json", ".items[-1].id", writeRecords],
    ["1 GB document, all of it", "small-records-1gb.json", ".items", writeRecords],
    ["1 GB string", "base64-field-1gb.json", ".audio", writeBase64Field],
  ] as const;
  for (const [input, name, path, write] of cases) {
    const row = subject(input, {});
    if (!bench.wants(row)) continue;
    const file = await bench.input(name, (draft) => write(draft, HUGE_BYTES));
    const line = `toolrail object.getattr ${quote(path)} ${quote(file)} > /dev/null`;
    await bench.compare({ ...row, contenders: [shell("Toolrail", line)] });
  }
}

function writeRecords(path: string, bytes: number): void {
  writeDocument(path, SHAPES["small records"], bytes);
}

function subject(input: string, speedup: Record<string, number>): Subject {
  return {
    feature: "object.getattr",
    via: "CLI",
    input,
    target: { speedup, maxMemoryMb: MAX_MEMORY_MB },
  };
}

function repeated(name: string, lookUp: () => unknown): Contender {
  const run = (): unknown => {
    let result: unknown;
    for (let count = 0; count < LOOKUPS; count++) result = lookUp();
    return result;
  };
  return { name, run, operations: LOOKUPS };
}
