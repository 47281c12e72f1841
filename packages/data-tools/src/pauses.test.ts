import { encodePickle } from "@toolrail/codecs/pickle";
import { createToolkit } from "@toolrail/core";
import { expect, test } from "vitest";
import { errorFrom } from "../../../test/outcome.ts";
import { dataTools } from "./index.ts";

// Each input is small enough to arrive at once, and takes seconds to work through. Work that never
// paused would end in success, or in another error, before the deadline's timer could fire.
const shared = encodePickle([Buffer.alloc(4e6), Array(4000).fill(Array(4000).fill(0))]);
const wideRows = `${JSON.stringify(Array(50_000).fill(0))}\n${"[]\n".repeat(2000)}`;
const wideTable = `${Array.from({ length: 20_000 }, (_, n) => `c${n}`)}\n${"1\n".repeat(2000)}`;
const manyRules = { allOf: Array(3000).fill({ uniqueItems: true }) };

test.each([
  ["printing a pickle's shared parts", "data_to_json", { input: shared }],
  ["picking from such a pickle", "object_getattr", { input: shared, path: "[1]" }],
  ["padding short records", "data_convert", { input: wideRows, from: "jsonl", to: "csv" }],
  [
    "filling ragged rows",
    "data_convert",
    { input: wideTable, from: "csv", to: "jsonl", ragged: true, skipLines: 0 },
  ],
  ["checking many rules", "data_validate", { schema: manyRules, input: [...Array(9000).keys()] }],
])("a deadline stops %s", async (_, tool, args) => {
  const run = createToolkit({ tools: dataTools() }).startRun();
  const sink = { format: "raw", newline: true, write() {} };
  expect((await errorFrom(run.stream(tool, args, sink, { timeoutMs: 150 }))).code).toBe("TIMEOUT");
});
