import { join } from "node:path";
import type { Bench, Subject } from "../harness/bench.ts";
import { fileDigest, peerProgram, quote, shell } from "../harness/programs.ts";
import { SHAPES, writeDocument, writeLines } from "../inputs/json-shapes.ts";

const MEGABYTES = 120;
const HUGE_BYTES = 1e9;
const MAX_MEMORY_MB = 128;

/** What is asked, as JSONPath and as jq has it. Both give their values in the same order. */
const QUESTIONS = [
  ["a field of every record", "$.items[*].id", ".items[].id"],
  [
    "a filter",
    "$.items[?@.id >= 1000 && @.id < 3000].id",
    ".items[] | select(.id >= 1000 and .id < 3000).id",
  ],
  ["a descendant search", "$..id", ".. | objects | .id // empty"],
] as const;
const PEERS = { jaq: 3, jq: 3 };

export async function run(bench: Bench): Promise<void> {
  const bytes = MEGABYTES * 1e6;
  for (const [name, shape] of Object.entries(SHAPES)) {
    const stem = `${name.replaceAll(" ", "-")}-${MEGABYTES}mb`;
    for (const [question, query, filter] of QUESTIONS) {
      const headline = name === "small records" && question === "a filter";
      const row = subject(`${question}, ${MEGABYTES} MB of ${name}`, PEERS, headline);
      if (!bench.wants(row)) continue;
      const file = await bench.input(`${stem}.json`, (path) => writeDocument(path, shape, bytes));
      await race(bench, row, file, query, filter);
    }
  }

  const shape = SHAPES["small records"];
  const lines = subject(`a field of every line, ${MEGABYTES} MB of JSON Lines`, PEERS, true);
  if (bench.wants(lines)) {
    const file = await bench.input(`small-records-${MEGABYTES}mb.jsonl`, (path) =>
      writeLines(path, shape, bytes),
    );
    await race(bench, lines, file, "$.address.city", ".address.city");
  }

  for (const query of ["$..id", "$.items[?@.active == true]", "$.items[?@.id == $.items[-1].id]"]) {
    const row = subject(`1 GB document, ${query}`, {});
    if (!bench.wants(row)) continue;
    const file = await bench.input("small-records-1gb.json", (path) =>
      writeDocument(path, shape, HUGE_BYTES),
    );
    const line = `toolrail object.query ${quote(query)} ${quote(file)} > /dev/null`;
    await bench.compare({ ...row, contenders: [shell("Toolrail", line)] });
  }
}

async function race(
  bench: Bench,
  row: Subject,
  file: string,
  query: string,
  filter: string,
): Promise<void> {
  const output = join(bench.folder(), "output");
  const files = `${quote(file)} > ${quote(output)}`;
  const options = { answer: (): string => fileDigest(output) };
  await bench.compare({
    ...row,
    contenders: [
      shell("Toolrail", `toolrail object.query ${quote(query)} ${files}`, options),
      ...(["jaq", "jq"] as const).map((peer) =>
        shell(peer, `${peerProgram(peer)} -rc ${quote(filter)} ${files}`, options),
      ),
    ],
  });
}

function subject(input: string, speedup: Record<string, number>, headline = false): Subject {
  return {
    feature: "object.query",
    via: "CLI",
    input,
    headline,
    target: { speedup, maxMemoryMb: MAX_MEMORY_MB },
  };
}
