import { createHash } from "node:crypto";
import { chmodSync, mkdirSync, readlinkSync, statSync, symlinkSync, writeFileSync } from "node:fs";
import { buffer } from "node:stream/consumers";
import { gzipSync } from "node:zlib";
import fc from "fast-check";
import { Header } from "tar/header";
import { describe, expect, it } from "vitest";
import yazl from "yazl";
import { errorFrom, textFrom, valueFrom } from "../../../../test/outcome.ts";
import { editWorkspace } from "../../test/edit-workspace.ts";
import { limitedArchives } from "../../test/limited-archives.ts";

const EXTRACT = { path: "packed", destination: "out" };
const GOOD = { path: "good.txt", text: "good" };
const link = (path, linkpath, type = "SymbolicLink") => ({ path, linkpath, type });

function tarOf(...entries) {
  const blocks = entries.flatMap(({ text = "", ...fields }) => {
    const header = new Header({ type: "File", mode: 0o644, size: text.length, ...fields });
    header.encode();
    return [header.block, Buffer.from(text.padEnd(Math.ceil(text.length / 512) * 512, "\0"))];
  });
  return Buffer.concat([...blocks, Buffer.alloc(1024)]);
}

function zipOf(...entries) {
  const zip = new yazl.ZipFile();
  for (const { path, text, ...options } of entries) zip.addBuffer(Buffer.from(text), path, options);
  zip.end();
  return buffer(zip.outputStream);
}

const replaced = (bytes, from, to) =>
  Buffer.from(bytes.toString("latin1").replaceAll(from, to), "latin1");

/** Extracts, expecting a refusal that leaves no trace. */
async function refusalOf(packed, options) {
  const { run, names } = limitedArchives({ packed }, options);
  const error = await errorFrom(run.call("archive_extract", EXTRACT));
  expect(names()).toEqual(["packed"]);
  return error;
}

describe("an unsafe entry stops the whole extraction", () => {
  it.each([
    ["a parent folder", [{ path: "a/../../x" }]],
    ["a parent folder in Windows' spelling", [{ path: "..\\x" }]],
    ["an absolute path", [{ path: "/x" }]],
    ["a denied file", [{ path: "a/.env" }]],
    ["a git hook", [{ path: ".git/hooks/pre-commit" }]],
    ["a pipe", [{ path: "pipe", type: "FIFO" }]],
    ["a link out", [link("l", "../packed")]],
    ["an absolute link", [link("l", "/x")]],
    ["a link out by way of a later link", [link("l", "here/.."), link("here", ".")]],
    ["a loop of links", [link("l", "l")]],
    ["a link to a denied path", [link("l", ".env")]],
    ["a file below a link", [link("l", "."), { path: "l/x" }]],
    ["a file deep below a link", [link("l", ".."), { path: "l/deep/x" }]],
    ["a hard link out", [link("l", "../packed", "Link")]],
  ])("%s", async (_, entries) => {
    expect((await refusalOf(tarOf(GOOD, ...entries))).code).toBe("UNSAFE_ENTRY");
  });

  it("in a zip too", async () => {
    const escaping = replaced(await zipOf(GOOD, { path: "xx/x", text: "" }), "xx/x", "../x");
    expect((await refusalOf(escaping)).code).toBe("UNSAFE_ENTRY");
    expect((await refusalOf(await zipOf({ path: "l", text: "..", mode: 0o120777 }))).code).toBe(
      "UNSAFE_ENTRY",
    );
  });

  it("as does one that is nested too deep", async () => {
    const deep = await zipOf(GOOD, { path: `${"a/".repeat(30_000)}x`, text: "" });
    expect((await refusalOf(deep)).message).toContain("256 levels deep");
  });

  it("unless it is excluded", async () => {
    const { run, names } = editWorkspace({
      packed: tarOf(GOOD, { path: "./.git/config" }, { path: "../up" }),
    });
    expect(
      await textFrom(run.call("archive_extract", { ...EXTRACT, exclude: [".git", "up"] })),
    ).toContain("2 excluded");
    expect(names("out")).toEqual(["good.txt"]);
  });

  it("also where the link that it would pass was there before", async () => {
    const { run, at, names } = editWorkspace({ packed: tarOf({ path: "l/x" }), "other/keep": "" });
    mkdirSync(at("out"));
    symlinkSync("../other", at("out/l"));
    expect((await errorFrom(run.call("archive_extract", EXTRACT))).code).toBe("UNSAFE_ENTRY");
    expect(names("other")).toEqual(["keep"]);
  });
});

describe("an archive past a limit is refused", () => {
  const big = { path: "big", text: "x".repeat(600) };

  it.each([
    ["bytes in a tar.gz", async () => gzipSync(tarOf(big, { ...big, path: "more" }))],
    ["bytes in a zip", () => zipOf(big, { ...big, path: "more" })],
    ["bytes through hard links", async () => tarOf(big, link("copy", "big", "Link"))],
    ["entries", () => zipOf(...["a", "b", "c"].map((path) => ({ path, text: "" })))],
  ])("%s", async (_, pack) => {
    const limits = { maxArchiveBytes: 1000, maxArchiveEntries: 2 };
    expect((await refusalOf(await pack(), limits)).code).toBe("LIMIT_EXCEEDED");
  });

  it("by default from its header alone", async () => {
    expect((await refusalOf(tarOf({ path: "huge", size: 11e9 }))).message).toContain(
      "10000000000 bytes",
    );
  });
});

describe("a damaged archive is refused", () => {
  const tar = tarOf(GOOD, { path: "next", text: "x".repeat(100_000) });

  it.each([
    ["a tar cut between entries", tar.subarray(0, 1024)],
    ["a tar cut inside a file", tar.subarray(0, 90_000)],
    ["a tar with a changed header", replaced(tar, "next", "nExt")],
    ["a tar with a wiped header", tarOf(GOOD, { path: "b" }, { path: "c" }).fill(0, 1024, 1536)],
    ["two tars in a row", Buffer.concat([tar, Buffer.alloc(100 * 1024), tar])],
    ["a tar.gz cut short", gzipSync(tar).subarray(0, -4)],
    [
      "a tar.gz with a wrong checksum",
      gzipSync(tar).map((byte, at, all) => (at === all.length - 6 ? ~byte : byte)),
    ],
  ])("%s", async (_, packed) => {
    expect((await refusalOf(packed)).code).toBe("INVALID_ARCHIVE");
  });

  it.each([10, 2_000_000])(
    "a zip with a changed byte, or a false size, in %i bytes",
    async (size) => {
      const text = "intact".padEnd(size, ".");
      const changed = replaced(
        await zipOf({ path: "f", text, compress: false }),
        "intact",
        "broken",
      );
      expect((await refusalOf(changed)).code).toBe("INVALID_ARCHIVE");
      const understated = await zipOf({ path: "f", text });
      understated.writeUInt32LE(size - 5, understated.lastIndexOf("PK\x01\x02") + 24);
      expect((await refusalOf(understated)).message).toContain("f does not match its size");
    },
  );

  it("or unpacks right, wherever a byte is changed", async () => {
    const { run, at, text, names } = editWorkspace();
    const archives = fc.constantFrom(
      await zipOf({ ...GOOD, mtime: new Date(0) }),
      gzipSync(tarOf(GOOD)),
    );
    let round = 0;
    await fc.assert(
      fc.asyncProperty(
        archives,
        fc.nat(),
        fc.integer({ min: 1, max: 255 }),
        async (packed, place, flip) => {
          writeFileSync(
            at("packed"),
            packed.map((byte, index) => (index === place % packed.length ? byte ^ flip : byte)),
          );
          const destination = `out${round++}`;
          const result = await run.call("archive_extract", { path: "packed", destination });
          if (!result.ok)
            expect(result.error.code).toMatch(/_ARCHIVE$|^UNSAFE_ENTRY$|^LIMIT_EXCEEDED$/);
          else
            for (const name of names(destination))
              expect(text(`${destination}/${name}`)).toBe("good");
        },
      ),
      { numRuns: 200 },
    );
  });
});

describe("files that exist", () => {
  const packed = tarOf(
    { path: "new", text: "new" },
    { path: "mine", text: "them", mode: 0o755 },
    link("l", "new"),
  );

  it("are replaced only on request, and undo brings them back", async () => {
    const { run, text, names, at } = editWorkspace({ packed, "out/mine": "mine" });
    chmodSync(at("out/mine"), 0o600);
    expect((await errorFrom(run.call("archive_extract", EXTRACT))).code).toBe("FILE_EXISTS");
    expect(names("out")).toEqual(["mine"]);

    await valueFrom(run.call("archive_extract", { ...EXTRACT, overwrite: true }));
    expect([text("out/mine"), statSync(at("out/mine")).mode & 0o777]).toEqual(["them", 0o700]);
    await valueFrom(run.call("undo"));
    expect([names("out"), text("out/mine")]).toEqual([["mine"], "mine"]);
  });

  it("are no obstacle to a repeated call", async () => {
    const { run, at } = editWorkspace({ packed });
    expect((await valueFrom(run.call("archive_extract", EXTRACT))).changed).toBe(true);
    expect((await valueFrom(run.call("archive_extract", EXTRACT))).changed).toBe(false);
    expect(readlinkSync(at("out/l"))).toBe("new");
  });
});

it("keeps the last of two entries with one name, and drops dangerous mode bits", async () => {
  const packed = tarOf({ path: "./", type: "Directory" }, GOOD, {
    ...GOOD,
    text: "later",
    mode: 0o6777,
  });
  const { run, text, at } = editWorkspace({ packed });
  await valueFrom(run.call("archive_extract", EXTRACT));
  expect([text("out/good.txt"), statSync(at("out/good.txt")).mode & 0o6122]).toEqual([
    "later",
    0o100,
  ]);
});

it("leaves nothing behind when it is cancelled midway", async () => {
  const text = createHash("shake256", { outputLength: 2_000_000 }).digest("hex");
  const { run, names } = editWorkspace({
    packed: gzipSync(tarOf(GOOD, { path: "big", text }), { level: 1 }),
  });
  const stop = new AbortController();
  const call = run.call("archive_extract", EXTRACT, { signal: stop.signal });
  while (names().length === 1) await new Promise(setImmediate);
  stop.abort();
  expect((await errorFrom(call)).code).toBe("CANCELLED");
  expect(names()).toEqual(["packed"]);
});

it("lists in pages, and quotes a name that would pass for two", async () => {
  const { run } = editWorkspace({ packed: tarOf(GOOD, { path: "a\nb" }, link("l", "good.txt")) });
  expect(await textFrom(run.call("archive_list", { path: "packed", maxResults: 2 }))).toBe(
    'good.txt (4 bytes)\n"a\\nb" (0 bytes)\n[There are more. Continue with `offset` 2.]',
  );
  expect(await textFrom(run.call("archive_list", { path: "packed", offset: 2 }))).toBe(
    "l -> good.txt",
  );
});

it("tells an empty tar from a disk image, which also starts with zeros", async () => {
  const image = Buffer.concat([Buffer.alloc(32_768), Buffer.from("\x01CD001")]);
  expect((await refusalOf(image)).code).toBe("UNSUPPORTED_ARCHIVE");
  const { run } = editWorkspace({ packed: Buffer.alloc(10_240) });
  expect(await valueFrom(run.call("archive_extract", EXTRACT))).toMatchObject({ entries: 0 });
});
