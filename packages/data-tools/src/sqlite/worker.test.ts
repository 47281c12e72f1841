import { execFileSync, spawn } from "node:child_process";
import { cpSync, mkdtempSync, realpathSync, rmSync, statSync, symlinkSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import { afterAll, beforeAll, expect, vi } from "vitest";
import { valueFrom } from "../../../../test/outcome.ts";
import { tempFolder } from "../../../../test/temp-folder.ts";
import { ENDLESS_WRITE, it, USERS, withDatabase } from "../../test/sqlite.ts";

const fromHere = (path: string) => fileURLToPath(new URL(path, import.meta.url));
const modules = fromHere("../../node_modules");
const bundle = mkdtempSync(join(tmpdir(), "toolrail-test-"));

beforeAll(async () => {
  await build({
    entryPoints: [fromHere("../../test/sqlite-host.ts")],
    tsconfig: fromHere("../../../../tsconfig.json"),
    outfile: join(bundle, "host.cjs"),
    bundle: true,
    platform: "node",
    logLevel: "error",
  });
});
afterAll(() => rmSync(bundle, { recursive: true }));

/** The path of an installed application, with whatever `install` puts in its node_modules. */
function application(install = (target: string) => symlinkSync(modules, target)) {
  const folder = tempFolder();
  cpSync(bundle, folder, { recursive: true });
  install(join(folder, "node_modules"));
  return join(folder, "host.cjs");
}

function queryThrough(host: string) {
  const options = { cwd: withDatabase().folder, encoding: "utf8", timeout: 30_000 };
  return execFileSync(process.execPath, [host, "sqlite_query", "select 7"], options);
}

it("lets its host exit once the call is done", () => {
  expect(queryThrough(application())).toBe('["7"]\n[7]\n');
});

it("dies with a host that is killed mid-change, and the next query rolls that change back", async () => {
  const { folder, path, query, snapshot } = withDatabase();
  const before = snapshot();
  const host = spawn(process.execPath, [application(), "sqlite_execute", ENDLESS_WRITE], {
    cwd: folder,
  });
  await vi.waitUntil(() => statSync(path).size > 1_000_000, { timeout: 30_000 });
  host.kill("SIGKILL");

  const readOnly = withDatabase(USERS, { roots: [folder], readOnly: true });
  expect((await readOnly.query("select 1")).text).toContain("interrupted transaction");
  expect((await valueFrom(query("select * from users"))).rows).toHaveLength(3);
  expect(snapshot()).toEqual(before);
});

it("names the install command when better-sqlite3 is missing", () => {
  expect(queryThrough(application(() => {}))).toMatch(
    /^MISSING_DEPENDENCY.*npm install better-sqlite3/s,
  );
});

it("names the rebuild command when its native part was not built", () => {
  const installed = realpathSync(join(modules, "better-sqlite3"));
  const host = application((target) => {
    for (const part of ["package.json", "lib"]) {
      cpSync(join(installed, part), join(target, "better-sqlite3", part), { recursive: true });
    }
    symlinkSync(join(installed, "../bindings"), join(target, "bindings"));
  });
  expect(queryThrough(host)).toMatch(/^MISSING_DEPENDENCY.*npm rebuild better-sqlite3/s);
});
