import { renameSync, utimesSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { expect, test } from "vitest";
import { tempFolder } from "../../../../test/temp-folder.ts";
import { fileVersion, isUnchanged, TOO_RECENT, versionAt } from "./file-version.ts";

const NOW = 1_800_000_000_500;
const OLD = { dev: 1, ino: 2, size: 3, mtimeMs: NOW - 60_000.25, ctimeMs: NOW - 60_000.25 };

async function settledStamp(path) {
  while (versionAt(path) === TOO_RECENT) await setTimeout(10);
  return versionAt(path);
}

test.each([
  ["a rewrite", (path) => writeFileSync(path, "two")],
  ["a replacement", (path) => renameSync(`${path}.new`, path)],
])("notices %s of the same size whose modification time was put back", async (_, change) => {
  const path = join(tempFolder({ a: "one", "a.new": "two" }), "a");
  utimesSync(path, 1000, 1000);
  const before = await settledStamp(path);
  expect(isUnchanged(before, versionAt(path))).toBe(true);
  change(path);
  utimesSync(path, 1000, 1000);
  expect(isUnchanged(before, versionAt(path))).toBe(false);
  expect(isUnchanged(before, await settledStamp(path))).toBe(false);
});

test("never vouches for a missing file", () => {
  const missing = versionAt(join(tempFolder(), "none"));
  expect(isUnchanged(missing, missing)).toBe(false);
});

test.each([
  ["a change within a clock tick", { ctimeMs: NOW - 10.5 }, false],
  ["a change a moment ago, where times are fine", { ctimeMs: NOW - 200.5 }, true],
  ["a change a moment ago, where times are whole seconds", { ctimeMs: NOW - 1500 }, false],
  ["a recent write where only the modification time moves", { mtimeMs: NOW - 500 }, false],
  ["a change some whole seconds ago", { ctimeMs: NOW - 2500 }, true],
  ["a change time from a clock that runs ahead", { ctimeMs: NOW + 60_000.5 }, false],
  ["a modification time that was set far ahead", { mtimeMs: NOW + 1e9 }, true],
])("judges %s", (_, times, trusted) => {
  expect(fileVersion({ ...OLD, ...times }, NOW) !== TOO_RECENT).toBe(trusted);
});

test("gives every version of a file its own stamp, which a Float64Array keeps", () => {
  const versions = Object.keys(OLD).flatMap((field) =>
    Array.from({ length: 20_000 }, (_, step) => ({
      ...OLD,
      [field]: field.endsWith("Ms") ? OLD[field] - (step + 1) / 1000 : OLD[field] + step + 1,
    })),
  );
  const stamps = Float64Array.from(versions, (stats) => fileVersion(stats, NOW));
  expect(new Set(stamps).size).toBe(versions.length);
  expect(stamps.every(Number.isSafeInteger)).toBe(true);
});
