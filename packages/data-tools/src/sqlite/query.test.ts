import { copyFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import Database from "better-sqlite3";
import { expect } from "vitest";
import { errorFrom, textFrom, valueFrom } from "../../../../test/outcome.ts";
import { COUNTING, it, USERS, withDatabase } from "../../test/sqlite.ts";

const rowsFrom = async (call) => (await valueFrom(call)).rows;

it("gives columns and rows, and a text in which types stay apart", async () => {
  const { query } = withDatabase();
  const result = await query("select id, name, '1' as text, null as none from users where id < 3;");
  expect(result.value).toEqual({
    columns: ["id", "name", "text", "none"],
    rows: [
      { id: 1, name: "Ada", text: "1", none: null },
      { id: 2, name: "Grace", text: "1", none: null },
    ],
    truncated: false,
  });
  expect(result.text).toBe('["id","name","text","none"]\n[1,"Ada","1",null]\n[2,"Grace","1",null]');
  expect(await textFrom(query("select id from users where 0"))).toBe('["id"]\n[No rows.]');
});

it("keeps big integers, blobs and infinity exact", async () => {
  const result = await withDatabase().query(
    "select 9007199254740991 a, 9007199254740993 b, -9223372036854775808 c, x'00ff' d, -9e999 e",
  );
  expect(result.value.rows).toStrictEqual([
    { a: 2 ** 53 - 1, b: 2n ** 53n + 1n, c: -(2n ** 63n), d: Buffer.of(0, 255), e: -Infinity },
  ]);
  expect(result.text).toContain(
    '[9007199254740991,9007199254740993,-9223372036854775808,"AP8=",-9.0e+999]',
  );
});

it("loses nothing to repeated or awkward column names", async () => {
  const [row] = await rowsFrom(withDatabase().query("select 1 id, 2 id, 3 id_2, 4 __proto__"));
  expect(Object.entries(row)).toEqual([
    ["id", 1],
    ["id_3", 2],
    ["id_2", 3],
    ["__proto__", 4],
  ]);
});

it("binds parameters as data, each with its own type", async () => {
  const { query } = withDatabase();
  const params = ["'; drop table users; --", 5, 0.5, true, null, 2n ** 63n - 1n, Uint8Array.of(1)];
  const [row] = await rowsFrom(query(`select ${params.map(() => "quote(?)")}`, { params }));
  expect(Object.values(row)).toEqual([
    "'''; drop table users; --'",
    "5",
    "0.5",
    "1",
    "NULL",
    "9223372036854775807",
    "X'01'",
  ]);
  expect(await rowsFrom(query("select ?2 a, ?1 b, '?' c, ?2 d", { params: [1, 2] }))).toEqual([
    { a: 2, b: 1, c: "?", d: 2 },
  ]);
  expect(
    await rowsFrom(query("select :a a, @b b, $c c", { params: { a: 1, b: 2, $c: 3 } })),
  ).toEqual([{ a: 1, b: 2, c: 3 }]);
});

it.each([
  ["select ?, ?", [1], /no value for every \?/],
  ["select '?'", [1], /has 1 values, but `sql` takes 0/],
  ["select :constructor", {}, /no value for :constructor/],
  ["select ?", [2 ** 60], /may have lost digits/],
  ["select ?", [2n ** 63n], /64-bit/],
  ["select ?", [NaN], /params/],
  ["select ?", [[1]], /params/],
  ["select 1\0 where 0", [], /NUL/],
  ["select 1 -- note\rwhere 0", [], /bare CR/],
  [" -- nothing", [], /no statement/],
])("refuses %j with %o", async (sql, params, words) => {
  expect(await errorFrom(withDatabase().query(sql, { params }))).toMatchObject({
    code: "INVALID_ARGUMENTS",
    message: expect.stringMatching(words),
  });
});

it("caps even an endless result, and pages through it", async () => {
  const { query } = withDatabase();
  const first = await query(`${COUNTING} select i from n`);
  expect(first.value.rows).toHaveLength(1000);
  expect(first.text).toContain("Continue with `offset` 1000.");
  expect(await valueFrom(query("select id from users", { offset: 1, limit: 1 }))).toMatchObject({
    rows: [{ id: 2 }],
    truncated: true,
  });
  expect((await valueFrom(query("select id from users", { limit: 3 }))).truncated).toBe(false);
});

it("ends the text at a whole row, and says where to go on", async () => {
  const sql = `${COUNTING} select i, printf('%.1000c', 'x') from n`;
  const [lastRow, note] = (await textFrom(withDatabase().query(sql))).split("\n").slice(-2);
  expect(note).toBe(`[There are more. Continue with \`offset\` ${JSON.parse(lastRow)[0]}.]`);
});

it("holds no more than maxReadBytes", async () => {
  const { query } = withDatabase(USERS, { maxReadBytes: 2500 });
  const page = await valueFrom(query("select zeroblob(1000) from users"));
  expect([page.rows.length, page.truncated]).toEqual([2, true]);
  expect((await errorFrom(query("select zeroblob(3000)"))).code).toBe("LIMIT_EXCEEDED");
});

it("gives a large result whole and in order, also as a stream past maxReadBytes", async () => {
  const sql = `${COUNTING} select i, 'é"' || i text from n limit 30000`;
  const expected = Array.from({ length: 30_000 }, (_, at) => ({ i: at + 1, text: `é"${at + 1}` }));
  expect(await rowsFrom(withDatabase().query(sql, { limit: 1e6 }))).toEqual(expected);

  const chunks = [];
  const sink = { format: "json", newline: true, write: (chunk) => void chunks.push(String(chunk)) };
  const { run } = withDatabase(USERS, { maxReadBytes: 100 });
  await valueFrom(run.stream("sqlite_query", { path: "app.db", sql, limit: 1e6 }, sink));
  expect(JSON.parse(chunks.join(""))).toEqual({
    columns: ["i", "text"],
    rows: expected,
    truncated: false,
  });
});

it("answers reading pragmas and plans", async () => {
  const { query } = withDatabase();
  expect(await rowsFrom(query("PRAGMA main.table_info('users')"))).toMatchObject([
    { name: "id" },
    { name: "name" },
  ]);
  expect(await rowsFrom(query("pragma journal_mode"))).toEqual([{ journal_mode: "delete" }]);
  expect(await textFrom(query("explain query plan delete from users where id = 1"))).toContain(
    "SEARCH",
  );
});

it("sees what another process has committed to a WAL database, and nothing else", async () => {
  const { query, execute, connect } = withDatabase(`pragma journal_mode = wal; ${USERS}`);
  const other = connect();
  other.exec("insert into users (name) values ('Committed'); begin; delete from users");
  expect(await rowsFrom(query("select count(*) n from users"))).toEqual([{ n: 4 }]);
  other.exec("rollback");
  await valueFrom(execute("insert into users (name) values ('Ours')"));
  expect(other.prepare("select count(*) from users").pluck().get()).toBe(5);
});

it("leaves no side files beside an idle WAL database", async () => {
  const { query, snapshot } = withDatabase(`pragma journal_mode = wal; ${USERS}`, {
    readOnly: true,
  });
  const before = snapshot();
  expect(await rowsFrom(query("select id from users"))).toHaveLength(3);
  expect(snapshot()).toEqual(before);
});

it("reads the database that is there now", async () => {
  const { folder, path, query } = withDatabase();
  const other = join(folder, "other.db");
  await valueFrom(query("select * from users"));
  for (const replace of [copyFileSync, renameSync]) {
    rmSync(other, { force: true });
    new Database(other).exec(`create table users as select '${replace.name}' name`).close();
    replace(other, path);
    expect(await rowsFrom(query("select * from users"))).toEqual([{ name: replace.name }]);
  }
  rmSync(path);
  expect((await errorFrom(query("select 1"))).code).toBe("FILE_NOT_FOUND");
});

it("names what is wrong with the SQL or the file", async () => {
  const { path, query } = withDatabase();
  expect(await textOf(query("select * from nobody"))).toMatch(/^SQL_ERROR: no such table: nobody/);
  expect(await textOf(query("selec 1"))).toMatch(/^SQL_ERROR: .*"SELEC"/);
  writeFileSync(path, "name,age\n".repeat(100));
  expect(await textOf(query("select 1"))).toMatch(
    /^INVALID_DATABASE: app.db is not a SQLite database/,
  );
});

async function textOf(call) {
  return (await call).text;
}
