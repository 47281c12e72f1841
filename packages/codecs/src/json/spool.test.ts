import { existsSync, readdirSync, readlinkSync, statSync } from "node:fs";
import { join } from "node:path";
import { afterEach, describe, expect, test, vi } from "vitest";
import { tempFolder } from "../../../../test/temp-folder.ts";
import { readJson, Spool } from "./index.ts";

const LARGE = Buffer.alloc(5_000_000, "0123456");
const DESCRIPTORS = "/proc/self/fd";

afterEach(() => vi.unstubAllEnvs());

function useTempFolder() {
  const folder = tempFolder();
  vi.stubEnv("TMPDIR", folder);
  return folder;
}

function filesOpenIn(folder) {
  const links = readdirSync(DESCRIPTORS).map((name) => join(DESCRIPTORS, name));
  return links.filter((link) => {
    try {
      return readlinkSync(link).startsWith(folder);
    } catch {
      // Closed since the listing, as the listing's own descriptor is.
      return false;
    }
  });
}

describe("Spool", () => {
  test("gives back what it was given, from memory and from disk, and can be reused", () => {
    const spool = new Spool();
    for (const parts of [
      [LARGE],
      [Buffer.from("a"), LARGE, Buffer.from("z")],
      [Buffer.from("b")],
    ]) {
      for (const part of parts) spool.append(part);
      const copies = Array.from(spool.chunks(), (chunk) => Buffer.from(chunk));
      expect(Buffer.concat(copies).equals(Buffer.concat(parts))).toBe(true);
      spool.clear();
    }
  });

  test("says what to do when the temp folder cannot take a file", () => {
    vi.stubEnv("TMPDIR", join(tempFolder(), "missing"));
    const spool = new Spool();
    spool.append(Buffer.from("small"));
    expect(() => spool.append(LARGE)).toThrow(
      expect.objectContaining({
        code: "SPILL_FAILED",
        suggestion: expect.stringContaining("TMPDIR"),
      }),
    );
  });
});

describe.runIf(existsSync(DESCRIPTORS))("a spill file", () => {
  test("is private and has no name, so that even a kill leaves nothing", () => {
    const folder = useTempFolder();
    const spool = new Spool();
    spool.append(LARGE);
    const [file] = filesOpenIn(folder);
    expect(statSync(file)).toMatchObject({ mode: 0o100600, nlink: 0, size: LARGE.length });
    expect(readdirSync(folder)).toEqual([]);
    spool.clear();
    expect(filesOpenIn(folder)).toEqual([]);
  });

  test("is closed when its reader leaves early or fails", async () => {
    const folder = useTempFolder();
    const abandoned = readJson(`"${LARGE}"\n1`);
    await abandoned.next();
    expect(filesOpenIn(folder)).toHaveLength(1);
    await abandoned.return();
    await expect(readJson(`"${LARGE}${LARGE}`).next()).rejects.toThrow("ends inside a string");
    expect(filesOpenIn(folder)).toEqual([]);
  });
});
