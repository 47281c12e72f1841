import { execFileSync } from "node:child_process";
import fc from "fast-check";
import { expect, test } from "vitest";
import { errorFrom, valueFrom } from "../../../../test/outcome.ts";
import { hasProgram } from "../../../../test/outside-program.ts";
import { runIn } from "../../test/data-run.ts";

function toCsv(input, options = {}) {
  return runIn().run.call("data_convert", { to: "csv", input, ...options });
}

test.each([
  [
    "keys that first appear late",
    '[{"a":"x\\ny"},{"b":2,"a":1},{"c":3}]',
    'a,b,c\n"x\ny",,\n1,2,\n,,3\n',
  ],
  [
    "digits and key order",
    '{"b":1.10,"2":9224851642388483123,"1":1e3}',
    "b,2,1\n1.10,9224851642388483123,1e3\n",
  ],
  ["nested values", '{"a":{"z":1.0,"1":[true]},"b":null}', 'a,b\n"{""z"":1.0,""1"":[true]}",\n'],
  ["rows that are arrays", '[["a"],[1,2]]', "a,\n1,2\n"],
  ["single values", '["a;b",2]', 'value\n"a;b"\n2\n'],
  ["rows without content", '[{"a":null,"b":""}]', 'a,b\n,""\n'],
  ["records without keys", "[{},null]", 'value\n""\n""\n'],
  ["no rows", "[]", ""],
])("writes %s without loss", async (_, json, csv) => {
  expect(await valueFrom(toCsv(json))).toBe(csv);
});

test("fills in a column that only the last of many rows has", async () => {
  const row = `${JSON.stringify({ a: `"${"x".repeat(200)}\n` })}\n`;
  const args = { from: "jsonl", to: "tsv", input: `${row.repeat(25_000)}{"late":1}` };
  const { text } = await runIn({}, { maxReadBytes: 100 }).stream("data_convert", args);
  expect(text === `a\tlate\n${`"""${"x".repeat(200)}\n"\t\n`.repeat(25_000)}\t1\n`).toBe(true);
});

test("writes what a spreadsheet would run as text, and numbers as numbers", async () => {
  const risky = ["=1+1", "+A1", "-2+3", "@SUM(A1)", "\t=1", " =1", "=1\n+1", "-e5"];
  const harmless = ["-5", "-1.5e-3", "+49", "-1,5", "-", "a=b"];
  const records = [...risky, ...harmless].map((cell) => ({ "=name": cell }));
  const input = await valueFrom(toCsv([...records, { "=name": -7 }]));
  const back = JSON.parse(await valueFrom(toCsv(input, { from: "csv", to: "json" })));
  expect(back.map((row) => row["'=name"])).toEqual([
    ...risky.map((cell) => `'${cell}`),
    ...harmless,
    "-7",
  ]);
  expect(await valueFrom(toCsv("a;b\n=1;-2\n", { from: "csv", to: "tsv" }))).toBe(
    "a\tb\n'=1\t-2\n",
  );
  expect(await valueFrom(toCsv([{ a: "=1" }], { escapeFormulas: false }))).toBe("a\n=1\n");
});

test("says which cells it changed, and nothing when it changed none", async () => {
  const input = [{ phone: "+49 30 123", n: -1 }, { phone: "+49 30 456" }];
  const notice = expect.stringContaining('2 cells, such as "+49 30 123"');
  expect(await toCsv(input)).toMatchObject({ text: notice, notices: [notice] });
  const table = { input: "a\n+49 30 123\n=1\n", from: "csv", to: "tsv" };
  expect((await runIn().stream("data_convert", table)).notices).toEqual([notice]);
  expect((await toCsv([{ n: -1 }])).notices).toEqual([]);
  expect((await toCsv(input, { escapeFormulas: false })).notices).toEqual([]);
});

test("refuses a delimiter that was meant for the output of another table", async () => {
  const options = { from: "csv", delimiter: ";" };
  expect((await errorFrom(toCsv("a,b\n1,2\n", options))).suggestion).toContain("jsonl");
  expect(await valueFrom(toCsv("a;b\n1;2\n", options))).toBe("a,b\n1,2\n");
  expect(await valueFrom(toCsv("a\n1,5\n", options))).toBe('a\n"1,5"\n');
});

test("writes another delimiter, or no header, on request", async () => {
  expect(await valueFrom(toCsv([{ a: "1;", b: "2,5" }], { delimiter: ";", header: false }))).toBe(
    '"1;";2,5\n',
  );
});

test.each([
  ['[{"a":1},[1]]', "json", "NOT_REPRESENTABLE", "[1]"],
  ['[{"a":1},{"a":2}]', "jsonl", "NOT_REPRESENTABLE", "list of records"],
  [JSON.stringify([Array(50_001).fill(0)]), "json", "LIMIT_EXCEEDED", "50000 columns"],
])("refuses records that make no table (%#)", async (input, from, code, reason) => {
  expect(await errorFrom(toCsv(input, { from }))).toMatchObject({
    code,
    message: expect.stringContaining(reason),
  });
});

const cell = fc.string({ unit: fc.constantFrom(...'a1é😀 ,;|\t"\r\n'), maxLength: 5 });
const tables = fc
  .subarray(["a", "b", "c"], { minLength: 1 })
  .chain((names) =>
    fc.array(
      fc.record(Object.fromEntries(names.map((name) => [name, cell])), { noNullPrototype: true }),
      { minLength: 1 },
    ),
  );

test("reads back any table that it wrote", async () => {
  const { run } = runIn();
  await fc.assert(
    fc.asyncProperty(tables, fc.constantFrom("csv", "tsv"), async (rows, format) => {
      const input = await valueFrom(
        run.call("data_convert", { input: rows, to: format, escapeFormulas: false }),
      );
      expect(
        JSON.parse(await valueFrom(run.call("data_convert", { input, from: format, to: "json" }))),
      ).toEqual(rows);
    }),
    { numRuns: 500 },
  );
});

test.runIf(hasProgram("python3"))(
  "agrees with Python's csv module in both directions",
  async () => {
    const rows = fc.sample(
      fc.record({ a: cell, b: cell, id: fc.constant("1") }, { noNullPrototype: true }),
      300,
    );
    const script = `
import csv, io, json, sys
rows = list(csv.DictReader(io.StringIO(sys.stdin.buffer.read().decode(), newline="")))
out = io.StringIO(newline="")
writer = csv.DictWriter(out, ["a", "b", "id"])
writer.writeheader()
writer.writerows(rows)
print(json.dumps({"read": rows, "written": out.getvalue()}))`;
    const input = await valueFrom(toCsv(rows, { escapeFormulas: false }));
    const { read, written } = JSON.parse(execFileSync("python3", ["-c", script], { input }));
    expect(read).toEqual(rows);
    expect(JSON.parse(await valueFrom(toCsv(written, { from: "csv", to: "json" })))).toEqual(rows);
  },
);
