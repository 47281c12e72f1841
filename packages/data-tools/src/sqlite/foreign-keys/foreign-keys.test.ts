import { describe, expect } from "vitest";
import { textFrom, valueFrom } from "../../../../../test/outcome.ts";
import { it, USERS, withDatabase } from "../../../test/sqlite.ts";

const COLUMNS = "(id integer primary key, name text unique, email text)";
const copy = (to, from, where = "") =>
  `insert into ${to} (id, name) select id, name from ${from} ${where}`;
const rebuild = (where = "") => `create table new ${COLUMNS}; ${copy("new", "users", where)};
  drop table users; alter table new rename to users`;
const RENAME_FIRST = `alter table users rename to old; create table users ${COLUMNS};
  ${copy("users", "old")}; drop table old`;

function blog(action = "cascade", more = "") {
  const database = withDatabase(`${USERS}
    create table posts (id integer primary key, author default 3
      references users on delete ${action} on update cascade);
    create table likes (post references posts (id) on delete cascade);
    insert into posts values (1, 1), (2, 2); insert into likes values (1), (2); ${more}`);
  const all = (sql) => database.connect().prepare(sql).pluck().all();
  return { ...database, all, authors: () => all("select author from posts order by id") };
}

describe.each(["cascade", "set null", "set default"])("on delete %s", (action) => {
  it.each([
    ["the usual order", rebuild()],
    ["the old table renamed first", RENAME_FIRST],
    ["that with foreign keys off", `pragma foreign_keys = off; ${RENAME_FIRST}`],
    ["the old table kept", RENAME_FIRST.replace("drop table old", "")],
    ["the old table emptied", rebuild().replace("drop", "delete from users; drop")],
    ["quoted names", rebuild().replace("table users", 'table /* */ if exists main."USERS"')],
    [
      "a copy out and back",
      `create temp table t as select * from users; drop table users;
       create table users ${COLUMNS}; ${copy("users", "t")}`,
    ],
  ])("keeps the children of a table that is rebuilt by %s", async (_how, sql) => {
    const { execute, all, authors } = blog(action);
    await valueFrom(execute(sql));
    expect(all("select count(email) from users")).toEqual([0]);
    expect(authors()).toEqual([1, 2]);
    expect(all(`select "table" from pragma_foreign_key_list('posts')`)).toEqual(["users"]);
  });

  it.each([
    ["the parent is dropped alone", "drop table users"],
    ["the copy leaves a parent out", rebuild("where id > 1")],
    ["the copy has no key", rebuild().replace("integer primary key", "")],
    ["a rebuild comes with a bad row", `${rebuild()}; insert into likes values (9)`],
    [
      "the script's own check fails",
      `pragma foreign_keys = off; ${rebuild("where id > 1")}; pragma foreign_key_check`,
    ],
    [
      "deferring is ended early",
      "pragma defer_foreign_keys = on; insert into likes values (9); pragma defer_foreign_keys = off",
    ],
    ["a parent is replaced", "insert or replace into users values (1, 'Alan')"],
    ["so by another key", "with n as (select 'Ada') replace into users (name) select * from n"],
    ["so by an update", "update or replace users set name = 'Ada' where id = 3"],
  ])("changes nothing when %s", async (_when, sql) => {
    const { execute, snapshot } = blog(action);
    const before = snapshot();
    expect((await execute(sql)).text).toMatch(/^CONSTRAINT_FAILED/);
    expect(snapshot()).toEqual(before);
  });
});

it.each([
  ["cascade", [12], [2]],
  ["set null", [null, 12], [1, 2]],
  ["set default", [3, 12], [1, 2]],
])("does %s for a DELETE, alone or beside a rebuild", async (action, expected, likes) => {
  const change = "delete from users where id = 1; update users set id = 12 where id = 2";
  for (const sql of [change, `${change}; ${rebuild()}`, `${rebuild()}; ${change}`]) {
    const { execute, all, authors } = blog(action);
    await valueFrom(execute(sql));
    expect([authors(), all("select post from likes")]).toEqual([expected, likes]);
  }
});

it("rebuilds what the same script has made, and a table that refers to itself", async () => {
  const columns = "(id integer primary key, up references tree on delete cascade)";
  const { rows } = await valueFrom(
    withDatabase().execute(`create table tree ${columns}; insert into tree values (1, null), (2, 1);
      create table new ${columns}; insert into new select * from tree; drop table tree;
      alter table new rename to tree; select id from tree`),
  );
  expect(rows).toEqual([{ id: 1 }, { id: 2 }]);
});

it("rebuilds despite older violations, and leaves a view with the name", async () => {
  const { execute, all } = blog(
    "cascade",
    "pragma foreign_keys = off; insert into posts values (3, 9); create view v as select id from users",
  );
  await valueFrom(execute(RENAME_FIRST));
  expect(all("select id from v order by id")).toEqual([1, 2, 3]);
});

it.each([
  "drop table users; drop table posts; drop table likes",
  "delete from users; drop table users",
  "replace into users values (3, 'Alan'); replace into users values (4, 'Kay'); delete from users",
  "insert into users values (1, 'Alan') on conflict do update set name = excluded.name",
  "update or replace users set id = 7 where id = 1",
  "alter table users rename to people; delete from people",
])("runs %s", async (sql) => {
  const { execute, all } = blog("set null");
  expect(await textFrom(execute(sql))).toMatch(/^Committed/);
  expect(all("pragma foreign_key_check")).toEqual([]);
});

it("refuses a replacement that the table's own definition asks for", async () => {
  const { execute } = withDatabase(`create table a (id primary key on conflict replace);
    create table b (a references a on delete cascade); insert into a values (1); insert into b values (1)`);
  expect((await execute("insert into a values (1)")).text).toContain("ON CONFLICT DO UPDATE");
});
