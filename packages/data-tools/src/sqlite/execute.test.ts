import { chmodSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { expect } from "vitest";
import { errorFrom, valueFrom } from "../../../../test/outcome.ts";
import { it, USERS, withDatabase } from "../../test/sqlite.ts";

const POSTS = `${USERS}
  create table posts (author references users on delete cascade deferrable initially deferred);
  insert into posts values (1);`;

it("runs a script as one transaction, with its parameters in order", async () => {
  const { execute, connect } = withDatabase();
  const result = await execute(
    "insert into users (name) values (?); update users set name = name || ? where id < 3; create table t (a)",
    { params: ["Alan", "!"] },
  );
  expect(result.value).toMatchObject({ changes: 3, lastInsertRowid: 4 });
  expect(result.text).toBe("Committed: 3 rows changed; last inserted rowid 4.");
  expect(connect().prepare("select name from users order by id").pluck().all()).toEqual([
    "Ada!",
    "Grace!",
    "Edsger",
    "Alan",
  ]);
});

it("stores a whole number in a text column without a fraction, and keeps a big rowid", async () => {
  const { execute } = withDatabase();
  const params = [2n ** 62n + 1n, 5];
  expect(
    await valueFrom(execute("insert into users values (?, ?) returning name", { params })),
  ).toMatchObject({
    lastInsertRowid: params[0],
    rows: [{ name: "5" }],
  });
});

it("makes the whole change even when it returns only some of the rows", async () => {
  const { execute, connect } = withDatabase();
  const result = await valueFrom(execute("delete from users returning id", { limit: 1 }));
  expect(result).toMatchObject({ changes: 3, rows: [{ id: 1 }], truncated: true });
  expect(connect().prepare("select * from users").all()).toEqual([]);
});

it.each([
  [
    "a later statement fails",
    "delete from users; insert into nobody values (1)",
    /SQL_ERROR.*, in: insert into nobody/,
  ],
  [
    "a constraint fails",
    "delete from posts; insert or fail into users (name) values ('x'), ('Ada')",
    /CONSTRAINT_FAILED/,
  ],
  ["the commit fails", "insert into posts values (99)", /CONSTRAINT_FAILED: FOREIGN KEY/],
  [
    "a foreign key fails in rows that are not returned",
    "create table t (a references users); insert into t values (1), (2), (99) returning a",
    /CONSTRAINT_FAILED: FOREIGN KEY/,
  ],
  [
    "a savepoint was released",
    "savepoint s; delete from users; release s; select nothing()",
    /SQL_ERROR/,
  ],
  ["the script commits half-way", "delete from users; commit; select nothing()", /SQL_NOT_ALLOWED/],
  [
    "two transactions are given",
    "begin; delete from users; end; begin; select 1; end",
    /SQL_NOT_ALLOWED/,
  ],
  ["its transaction is left open", "begin; delete from users", /SQL_NOT_ALLOWED/],
  [
    "a pragma would disable the journal",
    "pragma journal_mode = off; delete from users",
    /SQL_NOT_ALLOWED/,
  ],
  [
    "a pragma would be ignored",
    "select 1; pragma foreign_keys = off; delete from users",
    /SQL_NOT_ALLOWED/,
  ],
])("changes nothing when %s", async (_, sql, words) => {
  const { execute, snapshot } = withDatabase(POSTS);
  const before = snapshot();
  expect((await execute(sql, { limit: 1 })).text).toMatch(words);
  expect(snapshot()).toEqual(before);
});

it("takes a migration as it is usually written, with foreign keys really off", async () => {
  const { execute, connect } = withDatabase(POSTS);
  await valueFrom(
    execute(`\uFEFFPRAGMA foreign_keys=OFF;\r
      BEGIN TRANSACTION;\r
      CREATE TABLE new_users AS SELECT * FROM users; DROP TABLE users; -- commit; 'no\r
      ALTER TABLE new_users RENAME TO users; PRAGMA user_version = 2;\r
      COMMIT;\r
      PRAGMA foreign_keys=ON;\r\n`),
  );
  const database = connect();
  expect(database.prepare("select * from posts").all()).toEqual([{ author: 1 }]);
  expect(database.pragma("user_version", { simple: true })).toBe(2);
});

it("tells statements apart despite semicolons in triggers, strings, names and comments", async () => {
  const { rows } = await valueFrom(
    withDatabase().execute(`
      create table [a;b] ("c;d", \`e;f\`); /* ; commit; */
      create trigger log after insert on users begin
        insert into [a;b] values ('it''s; end;', case when 1 then 2 end);
        select case when 1 then 2 end;
      END;;
      insert into users (name) values ('x');
      select * from [a;b] -- the end`),
  );
  expect(rows).toEqual([{ "c;d": "it's; end;", "e;f": 2 }]);
});

it("creates a database only when the call succeeds", async () => {
  const { folder, execute } = withDatabase();
  await errorFrom(execute("create table t (a); select nothing()", { path: "new.db" }));
  expect(readdirSync(folder)).toEqual(["app.db"]);
  await valueFrom(execute("create table t (a)", { path: "new.db" }));
  expect(readdirSync(folder)).toEqual(["app.db", "new.db"]);
  expect((await errorFrom(execute("select 1", { path: "no/new.db" }))).message).toBe(
    "no does not exist.",
  );
});

it("loses none of many parallel changes, also to a database that they create", async () => {
  const { execute, query } = withDatabase();
  const sql = "create table if not exists t (a); insert into t select count(*) from t";
  await Promise.all(Array.from({ length: 12 }, () => valueFrom(execute(sql, { path: "new.db" }))));
  const { rows } = await valueFrom(query("select a from t order by a", { path: "new.db" }));
  expect(rows.map(({ a }) => a)).toEqual([...Array(12).keys()]);
});

it("lets each statement take just some of the numbered parameters", async () => {
  const { execute } = withDatabase();
  const script =
    "update users set name = ?3 where id = ?1; select name, ?2 b from users where id = 1";
  const { rows } = await valueFrom(execute(script, { params: [1, "two", "Alan"] }));
  expect(rows).toEqual([{ name: "Alan", b: "two" }]);
});

it("gives up on a database that stays locked", async () => {
  const { execute, connect } = withDatabase();
  connect().exec("begin immediate");
  expect((await errorFrom(execute("delete from users"))).code).toBe("DATABASE_BUSY");
});

it("reports a file that it may not write", async () => {
  const { path, execute } = withDatabase();
  // Root heeds no mode, but SQLite also takes a file with a later write version for read-only.
  if (process.getuid() === 0) writeFileSync(path, readFileSync(path).fill(3, 18, 19));
  chmodSync(path, 0o444);
  expect((await errorFrom(execute("delete from users"))).code).toBe("PERMISSION_DENIED");
});
