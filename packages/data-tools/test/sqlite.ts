import { readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { createToolkit } from "@toolrail/core";
import { createSandbox } from "@toolrail/validators";
import Database from "better-sqlite3";
import { onTestFinished, test } from "vitest";
import { hasProgram } from "../../../test/outside-program.ts";
import { tempFolder } from "../../../test/temp-folder.ts";
import { sqliteTools } from "../src/sqlite/sqlite-tools.ts";

const driver = createRequire(import.meta.url).resolve("better-sqlite3");

/** A test that needs the native part of better-sqlite3, which not every machine can build. */
export const it = test.runIf(
  hasProgram(process.execPath, ["-e", 'require(process.argv[1])(":memory:")', driver]),
);

export const USERS = `
  create table users (id integer primary key, name text unique);
  insert into users (name) values ('Ada'), ('Grace'), ('Edsger');`;

export const COUNTING = "with recursive n(i) as (select 1 union all select i + 1 from n)";
export const ENDLESS = `${COUNTING} select count(*) from n`;
/** Writes more than SQLite's cache holds, so that the file itself changes, and then never ends. */
export const ENDLESS_WRITE = `
  delete from users;
  create table filler as ${COUNTING} select zeroblob(4000) from n limit 6000;
  ${ENDLESS}`;

/** A sandbox with `app.db` in it, made by `schema`. */
export function withDatabase(schema = USERS, options = {}) {
  const folder = tempFolder();
  const path = join(folder, "app.db");
  new Database(path).exec(schema).close();
  const tools = sqliteTools(createSandbox({ roots: [folder], ...options }));
  const run = createToolkit({ tools }).startRun();
  return {
    folder,
    path,
    run,
    query: (sql: string, more = {}, call = {}) =>
      run.call("sqlite_query", { path: "app.db", sql, ...more }, call),
    execute: (sql: string, more = {}, call = {}) =>
      run.call("sqlite_execute", { path: "app.db", sql, ...more }, call),
    /** Every file in the folder, to compare before and after. */
    snapshot: () =>
      readdirSync(folder).map((name) => [name, readFileSync(join(folder, name), "base64")]),
    /** Another program's connection. */
    connect() {
      const database = new Database(path, { timeout: 30_000 });
      onTestFinished(() => void database.close());
      return database;
    },
  };
}
