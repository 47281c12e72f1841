import { closeSync, openSync, writeFileSync } from "node:fs";
import { seededRandom, sourceText } from "../harness/sample-data.ts";

const BLOCK_CHARACTERS = 4_000_000;
const NAMES: string[] = ["Ada Lovelace", "Bo", "Zoë Müller", "Grace B. Hopper", "李明", "Linus"];

/** Makes the JSON of one record. Each has an `id`, which the benchmarks ask for. */
export type Shape = (id: number, random: () => number) => string;

export const SHAPES = {
  "small records": (id, random) => JSON.stringify(record(id, random)),
  "deep nesting": (id, random) =>
    JSON.stringify({ tree: nested(20 + below(40, random), random), id }),
  numbers: (id, random) => {
    const number = (): number =>
      random() < 0.5 ? below(10 ** below(8, random), random) : random() * 360 - 180;
    return JSON.stringify({ samples: Array.from({ length: 50 }, number), id });
  },
  "long strings": (id, random) =>
    JSON.stringify({ body: sourceText(2000 + below(30_000, random), id), id }),
  "pretty-printed": (id, random) => JSON.stringify(record(id, random), null, 2),
} satisfies Record<string, Shape>;

/** `{"items":[…]}` of about `bytes`. */
export function writeDocument(path: string, shape: Shape, bytes: number): void {
  writePieces(path, ['{"items":['], records(shape, bytes, ","), ["]}\n"]);
}

/** About `bytes` of documents, each starting a line. */
export function writeLines(path: string, shape: Shape, bytes: number): void {
  writePieces(path, records(shape, bytes, "\n"), ["\n"]);
}

/** A document whose `audio` is about `bytes` of base64. */
export function writeBase64Field(path: string, bytes: number): void {
  const random = seededRandom();
  const noise = Uint8Array.from({ length: 750_000 }, () => below(256, random));
  const megabyte = Buffer.from(noise).toString("base64");
  writePieces(path, ['{"audio":"'], Array(Math.ceil(bytes / 1e6)).fill(megabyte), [
    '","ok":true}\n',
  ]);
}

function* records(shape: Shape, bytes: number, separator: string): Generator<string> {
  const random = seededRandom();
  for (let id = 0, length = 0; length < bytes; id++) {
    const json = (id > 0 ? separator : "") + shape(id, random);
    length += Buffer.byteLength(json);
    yield json;
  }
}

function writePieces(path: string, ...parts: Iterable<string>[]): void {
  const file = openSync(path, "w");
  let block = "";
  for (const part of parts) {
    for (const piece of part) {
      block += piece;
      if (block.length < BLOCK_CHARACTERS) continue;
      writeFileSync(file, block);
      block = "";
    }
  }
  writeFileSync(file, block);
  closeSync(file);
}

function record(id: number, random: () => number): object {
  return {
    name: NAMES[below(NAMES.length, random)],
    email: `user${below(1e6, random)}@example.com`,
    active: random() < 0.5,
    score: below(100_000, random) / 100,
    tags: ["new", "staff", "beta"].slice(below(4, random)),
    address: { city: "Oslo", zip: random() < 0.2 ? null : String(below(1e4, random)) },
    id,
  };
}

function nested(depth: number, random: () => number): unknown {
  if (depth === 0) return below(1000, random);
  const child = nested(depth - 1, random);
  return random() < 0.3 ? [child] : { child, level: depth };
}

export function below(limit: number, random: () => number): number {
  return Math.floor(random() * limit);
}
