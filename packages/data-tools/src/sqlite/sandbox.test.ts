import { existsSync, readdirSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "vitest";
import { errorFrom } from "../../../../test/outcome.ts";
import { tempFolder } from "../../../../test/temp-folder.ts";
import { it, USERS, withDatabase } from "../../test/sqlite.ts";

it.each([
  "delete from users",
  "with x as (select 1) delete from users returning id",
  "select 1; delete from users",
  "pragma user_version = 7",
  "pragma journal_mode(wal)",
  "create temp table t (a)",
])("does not let a query run %j", async (sql) => {
  const { query, snapshot } = withDatabase();
  const before = snapshot();
  expect((await errorFrom(query(sql))).code).toBe("SQL_NOT_ALLOWED");
  expect(snapshot()).toEqual(before);
});

it.each([
  ["attach 'OUTSIDE/new.db' as other", /ATTACH is not allowed/],
  ["; /**/ \uFEFFAtTaCh'OUTSIDE/new.db'as other", /ATTACH is not allowed/],
  ["vacuum into 'OUTSIDE/copy.db'", /VACUUM is not allowed/],
  ["pragma temp_store_directory = 'OUTSIDE'", /changes a setting/],
  ["explain pragma 'temp_store_directory'('OUTSIDE')", /changes a setting/],
  ["select load_extension('OUTSIDE/library')", /not authorized/],
])("does not let %j reach another file", async (sql, words) => {
  const outside = tempFolder();
  const { query, execute } = withDatabase();
  for (const call of [query, execute]) {
    expect((await errorFrom(call(sql.replace("OUTSIDE", outside)))).message).toMatch(words);
  }
  expect(readdirSync(outside)).toEqual([]);
});

it("obeys the roots, the deny list and readOnly", async () => {
  const outside = withDatabase();
  const { folder, query, execute } = withDatabase(USERS, { deny: ["secret.db"], readOnly: true });
  symlinkSync(outside.path, join(folder, "link.db"));
  const codeOf = async (call) => (await errorFrom(call)).code;
  expect(await codeOf(query("select 1", { path: outside.path }))).toBe("PATH_OUTSIDE_ROOTS");
  expect(await codeOf(query("select 1", { path: "link.db" }))).toBe("PATH_OUTSIDE_ROOTS");
  expect(await codeOf(query("select 1", { path: "secret.db" }))).toBe("PATH_DENIED");
  expect(await codeOf(query("select 1", { path: "." }))).toBe("NOT_A_FILE");
  expect(await codeOf(execute("delete from users"))).toBe("READ_ONLY");
});

it("does not open a denied database under its name plus a space", async () => {
  const { execute, snapshot } = withDatabase(USERS, { deny: ["app.db"] });
  const before = snapshot();
  await errorFrom(execute("delete from users", { path: "app.db " }));
  expect(snapshot()).toEqual(before);
});

it.each(["-wal", "-shm", "-journal"])("refuses a %s that is a link", async (suffix) => {
  const { path, execute } = withDatabase();
  symlinkSync(join(tempFolder(), "target"), path + suffix);
  expect((await errorFrom(execute("delete from users"))).message).toContain(
    `app.db${suffix} is not a regular file`,
  );
});

it("refuses a journal whose rollback would delete another file", async () => {
  const victim = join(tempFolder({ victim: "keep" }), "victim");
  const { path, execute } = withDatabase();
  const name = Buffer.from(victim);
  const lengthAndChecksum = Buffer.alloc(8);
  lengthAndChecksum.writeUInt32BE(name.length);
  lengthAndChecksum.writeUInt32BE(
    name.reduce((sum, byte) => sum + byte),
    4,
  );
  const magic = Buffer.from("d9d505f920a163d7", "hex");
  writeFileSync(`${path}-journal`, Buffer.concat([name, lengthAndChecksum, magic]));

  const result = await execute("delete from users");
  expect(existsSync(victim)).toBe(true);
  expect(result.text).toContain("reaches other files");
});
