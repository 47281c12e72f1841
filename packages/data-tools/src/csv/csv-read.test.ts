import { expect, test } from "vitest";
import { errorFrom, textFrom, valueFrom } from "../../../../test/outcome.ts";
import { runIn } from "../../test/data-run.ts";

const path = "t.csv";
const numbered = (count) =>
  `n,text\n${Array.from({ length: count }, (_, n) => `${n},row ${n}\n`).join("")}`;

test("gives the columns, and each row as an object of text", async () => {
  const { run } = runIn({ [path]: "id;__proto__\n007;x\n" });
  const { columns, rows, truncated } = await valueFrom(run.call("csv_read", { path }));
  expect({ columns, truncated }).toEqual({ columns: ["id", "__proto__"], truncated: false });
  expect(JSON.stringify(rows)).toBe('[{"id":"007","__proto__":"x"}]');
});

test("gives the chosen columns in the chosen order, and lists the real ones for a wrong name", async () => {
  const { run } = runIn({ [path]: "a,b,c\n1,2,3\n" });
  expect(await textFrom(run.call("csv_read", { path, columns: ["c", "a"] }))).toBe("c,a\n3,1");
  expect(await textFrom(run.call("csv_read", { path, columns: ["b,a"] }))).toBe("b,a\n2,1");
  expect(await errorFrom(run.call("csv_read", { path, columns: ["d"] }))).toMatchObject({
    code: "COLUMN_NOT_FOUND",
    suggestion: expect.stringContaining('"a", "b", "c"'),
  });
});

test("gives typed cells on request, with a BigInt where digits would be lost", async () => {
  const { run } = runIn({ [path]: "a,b,c,d,e\n007,-1.5,9224851642388483123,false,\n" });
  const { rows } = await valueFrom(run.call("csv_read", { path, types: true }));
  expect(rows).toEqual([{ a: "007", b: -1.5, c: 9224851642388483123n, d: false, e: null }]);
});

test("pages, and says whether rows are left", async () => {
  const { run } = runIn({ [path]: numbered(5) });
  const page = (offset) =>
    valueFrom(run.call("csv_read", { path, columns: ["n"], offset, limit: 2 }));
  expect(await page(2)).toMatchObject({ rows: [{ n: "2" }, { n: "3" }], truncated: true });
  expect(await page(3)).toMatchObject({ rows: [{ n: "3" }, { n: "4" }], truncated: false });
  expect(await page(9)).toMatchObject({ rows: [], truncated: false });
});

test("lets a model reach every row by following the text, whatever cuts a page short", async () => {
  for (const limits of [{ maxOutputChars: 1000 }, { maxReadBytes: 700 }]) {
    const { run } = runIn({ [path]: numbered(300) }, limits);
    const seen = [];
    let pages = 0;
    for (let offset = "0"; offset; pages++) {
      const text = await textFrom(run.call("csv_read", { path, offset: Number(offset) }));
      seen.push(...text.match(/(?<=row )\d+/g).map(Number));
      offset = /`offset` (\d+)/.exec(text)?.[1];
    }
    expect(pages).toBeGreaterThan(3);
    expect(seen).toEqual([...Array(300).keys()]);
  }
});

test("gives the page before a ragged row, and the error with the page that holds it", async () => {
  const { run } = runIn({ [path]: `${numbered(2)}oops\n` });
  expect((await valueFrom(run.call("csv_read", { path, limit: 2 }))).truncated).toBe(true);
  const typed = await valueFrom(run.call("csv_read", { path, limit: 1, types: true }));
  expect(typed.rows).toEqual([{ n: 0, text: "row 0" }]);
  expect((await errorFrom(run.call("csv_read", { path, offset: 2 }))).message).toContain("Line 4");
});

test("reports an encoding that was guessed", async () => {
  const { run } = runIn({ [path]: Buffer.from("name,n\nJosé,1\n", "latin1") });
  expect(await textFrom(run.call("csv_read", { path }))).toMatch(/José,1\n\[Read as .+, a guess/);
});

test("streams a file past the memory limit as the same JSON, or else nothing", async () => {
  const files = { [path]: numbered(20_000), "bad.csv": `${numbered(20_000)}oops\n` };
  const { stream } = runIn(files, { maxReadBytes: 100 });
  const { text } = await stream("csv_read", { path, limit: 1e9 });
  expect(JSON.parse(text)).toEqual(
    await valueFrom(runIn(files).run.call("csv_read", { path, limit: 1e9 })),
  );
  const shown = await stream("csv_read", { path, limit: 1e9 }, { format: "text" });
  expect(shown.text === files[path]).toBe(true);
  const failed = await stream("csv_read", { path: "bad.csv", limit: 1e9 });
  expect(failed).toMatchObject({ text: "", error: { code: "INVALID_CSV" } });
});

test("reads only what the sandbox allows", async () => {
  const { run } = runIn({ ".env": "a,b\n" });
  expect((await errorFrom(run.call("csv_read", { path: ".env" }))).code).toBe("PATH_DENIED");
  expect((await errorFrom(run.call("csv_read", { path: "../t.csv" }))).code).toBe(
    "PATH_OUTSIDE_ROOTS",
  );
});
