import { readdirSync, statSync, symlinkSync, utimesSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { createToolkit } from "@toolrail/core";
import { OpenFile } from "@toolrail/validators";
import { TOO_RECENT, versionAt } from "@toolrail/workspace/tools";
import fc from "fast-check";
import { describe, expect, onTestFinished, vi } from "vitest";
import { errorFrom } from "../../../../test/outcome.ts";
import { tempFolder } from "../../../../test/temp-folder.ts";
import { utf16 } from "../../test/data-run.ts";
import { ENDLESS, it } from "../../test/sqlite.ts";
import { dataTools } from "../index.ts";

const ORDERS = "id,user,total\n1,7,10\n2,8,9\n3,7,2.5\n";
/** More rows than are sent before a change of type makes the import start over at once. */
const MANY = 120_000;

function withFiles(files, options = {}, folder = tempFolder(files)) {
  const run = createToolkit({ tools: dataTools({ roots: [folder], ...options }) }).startRun();
  const call = (sql, more = {}, callOptions = {}) =>
    run.call("data_sql", { sql, files: Object.keys(files), ...more }, callOptions);
  async function rows(sql, more = {}) {
    const result = await call(sql, more);
    if (!result.ok) throw result.error;
    return result.value.rows.map(Object.values);
  }
  /** Waits until the files are old enough for their tables to be kept. */
  async function age() {
    for (const name of Object.keys(files)) {
      while (versionAt(join(folder, name)) === TOO_RECENT) await setTimeout(10);
    }
  }
  return { folder, run, call, rows, age };
}

function watchReads() {
  const spy = vi.spyOn(OpenFile.prototype, "stream");
  onTestFinished(() => spy.mockRestore());
  return spy;
}

it("joins CSV, TSV, JSON Lines and JSON, each a table named by its file", async () => {
  const { call } = withFiles({
    "data/orders.csv": ORDERS,
    "users.jsonl": '{"id":7,"city":1}\n{"id":8,"city":2}\n',
    "cities.json": '[{"id":1,"land":"NO"},{"id":2,"land":"PL"}]',
    "lands.tsv": utf16("code\tname\r\nNO\tNorge, Noreg\r\nPL\tPolska\r\n"),
  });
  const { text } = await call(
    `select name, sum(total) as total from orders join users on users.id = user
     join cities on cities.id = city join lands on code = land where total > ? group by 1`,
    { params: [1] },
  );
  expect(text).toBe('["name","total"]\n["Norge, Noreg",12.5]\n["Polska",9]');
});

describe("types", () => {
  it.for([
    [["10", "9", ""], "INTEGER", [10, 9, null]],
    [["1", " 1.50 "], "REAL", [1, 1.5]],
    [["12", "007"], "TEXT", ["12", "007"]],
    [["1.50", "1e5", "9f3a"], "TEXT", ["1.50", "1e5", "9f3a"]],
    [["TRUE", "false"], "BOOLEAN", [1, 0]],
    [["true", "2"], "TEXT", ["true", "2"]],
    [["9007199254740993", "-9223372036854775808"], "INTEGER", [2n ** 53n + 1n, -(2n ** 63n)]],
    [["1.5", "9223372036854775808"], "TEXT", ["1.5", "9223372036854775808"]],
    [["9007199254740993", "1.5"], "TEXT", ["9007199254740993", "1.5"]],
    [["1.5", "1152921504606846976"], "TEXT", ["1.5", "1152921504606846976"]],
    [["1", "12345678901234567.89"], "TEXT", ["1", "12345678901234567.89"]],
    [["0.10000000000000001", "1.000000000000000056e-01"], "REAL", [0.1, 0.1]],
  ])("%j are %s", async ([cells, type, values]) => {
    const { rows } = withFiles({ "t.csv": `k,v\n${cells.map((cell) => `k,${cell}\n`).join("")}` });
    const sql = "select v, (select type from pragma_table_info('t') where name = 'v') from t";
    expect(await rows(sql)).toEqual(values.map((value) => [value, type]));
  });

  it("the last row of a long file still decides them", async () => {
    const { call } = withFiles({ "t.csv": `a,b,c\n${"3,1.50,\n".repeat(MANY)}1.5,n/a,4\n` });
    const { value, notices } = await call(
      "select a / 2 as a, b, c, count(*) as n from t group by 1, 2, 3 order by n",
    );
    expect(value.rows).toEqual([
      { a: 0.75, b: "n/a", c: 4, n: 1 },
      { a: 1.5, b: "1.50", c: null, n: MANY },
    ]);
    expect(notices).toEqual([expect.stringContaining(`"b" has "n/a" at line ${MANY + 2}`)]);
  });

  it("a notice names what would otherwise mislead", async () => {
    const { call, rows } = withFiles({
      "t.csv": 'a,b,c,d,e\n18446744073709551616,1e5,"$1,200.50",true,31.01.2024\n',
    });
    expect((await call("select * from t where d = 'true'")).notices).toEqual([
      expect.stringMatching(/^t.csv: Amounts.*"c" has "\$1,200.50" at line 2.$/),
      expect.stringMatching(/lose digits.*"a"/),
      expect.stringMatching(/may be ids.*"b" has "1e5"/),
      expect.stringContaining("without quotes"),
    ]);
    expect(await rows("select b from t", { types: false })).toEqual([["1e5"]]);
  });

  it("any cells read as csv_read types them", async () => {
    const { folder, run, rows } = withFiles({ "t.csv": "" });
    const cell = fc.constantFrom("", " ", "0", "-12", " 7", "007", "2.50", "1e3", "é,\n😀", '"');
    const table = fc.array(fc.tuple(cell, cell, cell), { maxLength: 4 });
    const property = fc.asyncProperty(table, async (cells) => {
      const lines = cells.map((row) => row.map((text) => `"${text.replaceAll('"', '""')}"`));
      writeFileSync(join(folder, "t.csv"), ["a,b,c", ...lines].join("\n"));
      const options = { types: true, skipLines: 0 };
      const { value } = await run.call("csv_read", { path: "t.csv", ...options });
      expect(await rows("select * from t", options)).toEqual(value.rows.map(Object.values));
    });
    await fc.assert(property, { seed: 1, numRuns: 60 });
  });

  it("JSON keeps its strings, its digits, its nested values and its late keys", async () => {
    const first = '{"id":9007199254740993,"zip":"10","tags":{"a":[1.50]},"mixed":1.50}';
    const { rows } = withFiles({
      "t.jsonl": `{}\n${first}\n${'{"id":1}\n'.repeat(5000)}{"late":true,"mixed":"","id":NaN}\n`,
    });
    expect(await rows("select *, tags ->> '$.a[0]' from t where id is not 1")).toEqual([
      [null, null, null, null, null, null],
      [2n ** 53n + 1n, "10", '{"a":[1.50]}', "1.50", null, 1.5],
      [null, null, null, "", 1, null],
    ]);
  });
});

describe("names", () => {
  it("any file and any header can be named in double quotes", async () => {
    const { call } = withFiles({ 'it\'s "v1.2".csv': 'order,Id,id,,"a ""b",a.b\n1,2,3,4,5,6\n' });
    const { value } = await call('select * from "it\'s ""v1.2"""');
    expect(value.columns).toEqual(["order", "Id", "id_2", "column_4", 'a "b', "a.b"]);
  });

  it("files with one base name go by their paths, or by the names they are given", async () => {
    const { call, rows } = withFiles({ "a/t.csv": "x\n1\n", "b/T.json": "[2]" });
    expect(await rows('select * from "a/t.csv", "b/T.json"')).toEqual([[1, 2]]);
    const files = ["a/t.csv", { path: "b/T.json", table: "u" }];
    expect(await rows("select * from t, u", { files })).toEqual([[1, 2]]);
    const twice = await errorFrom(call("select 1", { files: ["a/t.csv", "a/t.csv"] }));
    expect(twice.code).toBe("INVALID_ARGUMENTS");
  });

  it.for(["select * from order_lines", 'select "totl" from orders'])(
    "%s fails with a list of those that exist",
    async (sql) => {
      const { code, suggestion } = await errorFrom(withFiles({ "orders.csv": ORDERS }).call(sql));
      expect(code).toBe("SQL_ERROR");
      expect(suggestion).toContain('"orders" ("id", "user", "total")');
    },
  );
});

it("a fault names its file, and options can be given for that file alone", async () => {
  const { call, rows } = withFiles({
    "orders.csv": ORDERS,
    "bank.csv": "Statement\n\nid;paid;note\n1;1,5;a\n2;2,5;b\n",
  });
  const sql = "select sum(paid) from bank join orders using (id)";
  expect((await errorFrom(call(sql))).message).toMatch(/^bank.csv: Line 1/);
  const bank = { path: "bank.csv", skipLines: 2 };
  expect((await errorFrom(call(sql, { files: [bank] }))).suggestion).toContain("`decimal`");
  expect(await rows(sql, { files: ["orders.csv", { ...bank, decimal: "," }] })).toEqual([[4]]);
});

it("refuses more columns than SQLite holds", async () => {
  const { call } = withFiles({ "t.json": JSON.stringify([Array(2001).fill(0)]) });
  expect((await errorFrom(call("select 1"))).code).toBe("LIMIT_EXCEEDED");
});

it.for([
  "delete from orders",
  "with x as (select 1) delete from orders returning *",
  "select 1; select 2",
  "attach 'other.db' as other",
  "vacuum into 'copy.db'",
  "pragma writable_schema = on",
  "explain pragma case_sensitive_like = on",
  "commit",
])("refuses %s", async (sql) => {
  const { call, rows, folder, age } = withFiles({ "orders.csv": ORDERS });
  await age();
  expect((await errorFrom(call(sql))).code).toBe("SQL_NOT_ALLOWED");
  expect(await rows("select count(*) from orders")).toEqual([[3]]);
  expect(readdirSync(folder)).toEqual(["orders.csv"]);
});

describe("a kept table", () => {
  it("spares the next query the reading, whatever it is joined with or failed meanwhile", async () => {
    const { call, rows, age } = withFiles({ "a.csv": ORDERS, "b.csv": ORDERS, "c.csv": 'x\n"' });
    await age();
    const reads = watchReads();
    await rows("select * from a", { files: ["a.csv"] });
    expect((await errorFrom(call("select 1"))).code).toBe("INVALID_CSV");
    expect(await rows("select count(*) from a, b", { files: ["b.csv", "a.csv"] })).toEqual([[9]]);
    expect(reads.mock.contexts.map(({ path }) => path)).toEqual(["a.csv", "b.csv", "c.csv"]);
  });

  it("makes room for others once it is the one used longest ago", async () => {
    const names = Array.from({ length: 201 }, (_, at) => `t${at}.csv`);
    const { rows, age } = withFiles(Object.fromEntries(names.map((name) => [name, "x\n1\n"])));
    await age();
    const query = (files) => rows("select 1", { files });
    await query(names.slice(0, 100));
    await query(names.slice(100, 200));
    await query(["t0.csv", "t200.csv"]);
    const reads = watchReads();
    await query(["t0.csv", "t1.csv", "t2.csv"]);
    expect(reads.mock.contexts.map(({ path }) => path)).toEqual(["t1.csv"]);
  });

  it("gives way to a change that keeps the file's size and time", async () => {
    const { folder, rows, age } = withFiles({ "t.csv": "x\n0\n" });
    const path = join(folder, "t.csv");
    const { atime, mtime } = statSync(path);
    for (let x = 1; x <= 6; x++) {
      writeFileSync(path, `x\n${x}\n`);
      utimesSync(path, atime, mtime);
      if (x % 3 === 0) await age();
      expect(await rows("select x from t")).toEqual([[x]]);
    }
  });

  it("is out of reach of a sandbox that refuses its file", async () => {
    const files = { "secret.csv": "pin\n1234\n", "orders.csv": ORDERS };
    const owner = withFiles(files);
    symlinkSync("secret.csv", join(owner.folder, "link.csv"));
    await owner.age();
    await owner.rows("select * from secret");
    const { call, rows } = withFiles({ "orders.csv": "" }, { deny: ["secret.csv"] }, owner.folder);
    for (const path of ["secret.csv", "link.csv"]) {
      expect((await errorFrom(call("select 1", { files: [path] }))).code).toBe("PATH_DENIED");
    }
    const everyName = `select name from sqlite_schema union select name from dbstat
      union select name from pragma_table_list`;
    expect((await rows(everyName)).flat().join()).toBe("orders,sqlite_schema,sqlite_temp_schema");
    expect((await errorFrom(call("select * from secret"))).code).toBe("SQL_ERROR");
  });
});

it("a deadline stops a query, and cancelling stops an import, of which nothing is kept", async () => {
  const { call, rows, age } = withFiles({ "t.csv": `a,b\n${"1,x\n".repeat(MANY)}` });
  await age();
  const controller = new AbortController();
  const reads = watchReads().mockImplementationOnce(function () {
    setImmediate(() => controller.abort());
    return this.stream();
  });
  const cancelled = await errorFrom(call("select 1", {}, { signal: controller.signal }));
  expect(cancelled.code).toBe("CANCELLED");
  reads.mockClear();
  expect(await rows("select count(*) from t")).toEqual([[MANY]]);
  expect(reads).toHaveBeenCalledOnce();
  expect((await errorFrom(call(ENDLESS, {}, { timeoutMs: 100 }))).code).toBe("TIMEOUT");
});
