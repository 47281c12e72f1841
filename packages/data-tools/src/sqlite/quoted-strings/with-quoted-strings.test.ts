import { expect } from "vitest";
import { valueFrom } from "../../../../../test/outcome.ts";
import { it, withDatabase } from "../../../test/sqlite.ts";

/** As a lenient SQLite would have stored it: ours refuses such a table or index. */
function lenientDatabase(options) {
  const database = withDatabase(
    `create table users (id integer primary key, name, state check (state in ('on', 'off')));
    create index active on users (name) where state = 'on';
    create table log (entry); insert into users values (1, 'Ada', 'on'), (2, 'Grace', 'off');
    create view "on" as select "name", "it's ""so""" as "off", (select "name" from log) as "inner",
      (select max(entry) from log where entry = "state") as logged from users where "state" = "on";
    create view labels as select "name" as label from log union all select name from main."on";
    create trigger added after insert on users begin
      insert into log values ("name"); select raise(abort, "no") where new."name" = "no";
    end;`,
    options,
  );
  const other = database.connect().unsafeMode();
  other.exec(`pragma writable_schema = on;
    update sqlite_schema set sql = replace(sql, '''', '"') where name in ('users', 'active')`);
  const schema = () => other.prepare("select sql from sqlite_schema").pluck().all();
  return { ...database, schema };
}

const rowsFrom = async (call) => (await valueFrom(call)).rows;

it("reads views that use double quotes for strings as well as for columns", async () => {
  const { query, snapshot } = lenientDatabase({ readOnly: true });
  const before = snapshot();
  expect(await rowsFrom(query('select * from "on"'))).toEqual([
    { name: "Ada", off: `it's "so"`, inner: null, logged: null },
  ]);
  expect(await rowsFrom(query("select * from main.labels"))).toEqual([{ label: "Ada" }]);
  expect(await rowsFrom(query("pragma table_info(labels)"))).toMatchObject([{ name: "label" }]);
  expect(await rowsFrom(query("select name from pragma_table_info('labels')"))).toHaveLength(1);
  expect(snapshot()).toEqual(before);
});

it("writes past such triggers, checks and indexes, and leaves their text as it was", async () => {
  const { execute, schema } = lenientDatabase();
  const before = schema();
  const sql = "insert into users values (3, 'Alan', 'on'); select label from labels order by 1";
  expect(await valueFrom(execute(sql))).toMatchObject({
    changes: 1,
    lastInsertRowid: 3,
    rows: [{ label: "Ada" }, { label: "Alan" }, { label: "name" }],
  });
  expect((await execute("insert into users values (4, 'x', 'y')")).text).toContain("CHECK");
  expect((await execute("insert into users values (4, 'no', 'on')")).text).toMatch(/FAILED: no\n/);
  expect(schema()).toEqual(before);
});

it("alters tables beside them, but drops no column that a view uses", async () => {
  const { execute, query } = lenientDatabase();
  await valueFrom(
    execute(`alter table users add column age; alter table log rename to journal;
      alter table users rename column age to years; create view ages as select "years" from users`),
  );
  expect((await execute("alter table users drop column years")).text).toMatch(/^SQL_ERROR/);
  expect(await rowsFrom(query("select * from labels"))).toEqual([{ label: "Ada" }]);
});

it.each(['select "nmae" from users', 'select "on" from labels', 'select "on" from "on"'])(
  "takes no misspelt column for a string in %s",
  async (sql) => {
    const { query, execute } = lenientDatabase();
    for (const call of [query, execute]) {
      expect((await call(sql)).text).toMatch(/^SQL_ERROR: no such column/);
    }
  },
);
