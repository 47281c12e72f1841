import { chmodSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { createToolkit } from "@toolrail/core";
import { createWorkspace } from "@toolrail/workspace";
import { changeFiles } from "@toolrail/workspace/tools";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { errorFrom, textFrom, valueFrom } from "../../../../test/outcome.ts";
import { tempFolder } from "../../../../test/temp-folder.ts";
import { ballast } from "../../test/searching.ts";
import { fileTools } from "../file-tools.ts";

function scene(files, options = {}) {
  const root = tempFolder(files);
  const workspace = createWorkspace({ roots: [root], ...options });
  const run = createToolkit({ tools: fileTools(workspace) }).startRun();
  return {
    root,
    workspace,
    run,
    replace: (pattern, replacement, args = {}, callOptions = {}) =>
      run.call("replace_in_files", { pattern, replacement, ...args }, callOptions),
    write: (name, content) => writeFileSync(join(root, name), content),
    bytes: (name) => readFileSync(join(root, name)),
    text: (name) => readFileSync(join(root, name), "utf8"),
  };
}

describe("replace_in_files", () => {
  it("changes every file in one step, which one undo takes back", async () => {
    const files = { a: "old old\nOld\n", "b/c": "x old\n", skip: "old", ".gitignore": "skip" };
    const { replace, run, text } = scene(files);
    expect(await textFrom(replace("old", "new"))).toMatch(
      /^Replaced 3 matches in 2 files\.\na:2\nb\/c:1\n.*\na:1:new new\nb\/c:1:x new\n.*1 ignored/,
    );
    expect(["a", "b/c", "skip"].map(text)).toEqual(["new new\nOld\n", "x new\n", "old"]);
    await valueFrom(run.call("undo", {}));
    expect(["a", "b/c"].map(text)).toEqual([files.a, files["b/c"]]);
  });

  it("changes nothing in a dry run, or for another count than expected", async () => {
    const { replace, text } = scene({ a: "old old\n" });
    expect(await textFrom(replace("old", "new", { dryRun: true }))).toContain("-old old\n+new new");
    const error = await errorFrom(replace("old", "new", { expectedCount: 1 }));
    expect([error.code, error.message]).toEqual(["COUNT_MISMATCH", expect.stringContaining("a:2")]);
    expect((await errorFrom(replace("no", "", { expectedCount: 1 }))).code).toBe("COUNT_MISMATCH");
    expect(text("a")).toBe("old old\n");
  });

  it.each([
    ["(\\w)=(\\w)", "$2=$1 $$ $0 $&", {}, "b=a $ a=b a=b\r\nc\n"],
    ["(?P<k>\\w)=", `$k\${k}$<k>\${1}0`, {}, "aaaa0b\r\nc\n"],
    ["a=", `$x \${y} \\n`, {}, `$x \${y} \\nb\r\nc\n`],
    ["a=", "$1 $$ $&", { literal: true }, "$1 $$ $&b\r\nc\n"],
    [".*", "[$0]", {}, "[a=b]\r\n[c]\n"],
    ["$", ";", {}, "a=b;\r\nc;\n"],
    ["^", "#", { multiline: true }, "#a=b\r\n#c\n"],
    ["b|c", "1\n2", {}, "a=1\r\n2\r\n1\n2\n"],
    ["(b\\nc\\n)", "<$1>", { multiline: true }, "a=<b\r\nc\n>"],
    ["\\n", "", { multiline: true }, "a=bc"],
    ["\\r$", "", {}, "a=b\nc\n"],
  ])("replaces %j by %j with %j", async (pattern, replacement, args, expected) => {
    const { replace, text } = scene({ a: "a=b\r\nc\n" });
    await valueFrom(replace(pattern, replacement, args));
    expect(text("a")).toBe(expected);
  });

  it.each([
    ["a", "$1"],
    ["(a)", "$10"],
    ["(?<x>a)", "$y"],
    ["(a)", "\\1"],
  ])("refuses to guess what %j by %j means", async (pattern, replacement) => {
    const { replace } = scene({ a: "a" });
    expect((await errorFrom(replace(pattern, replacement))).code).toBe("INVALID_ARGUMENTS");
  });

  it("keeps each file's encoding, mark, line endings and stray bytes", async () => {
    const prose = "Le garçon a été très déçu à Noël, après le dîner.";
    const forms = {
      marked: (text) => Buffer.from(`\ufeff${text}`),
      wide: (text) => Buffer.from(`\ufeff${text}`, "utf16le"),
      big: (text) => Buffer.from(`\ufeff${text}`, "utf16le").swap16(),
      legacy: (text) => Buffer.from(text, "latin1"),
      stray: (text) => Buffer.concat([Buffer.from([0x20, 0xff]), Buffer.from(text)]),
      mac: (text) => Buffer.from(text.replaceAll("\r\n", "\r")),
    };
    const content = (word) => `${word} ${prose} ${word}\r\n${prose}\r\n${word}`;
    const { replace, bytes } = scene(
      Object.fromEntries(
        Object.entries(forms).map(([name, form]) => [name, form(content("café"))]),
      ),
    );
    expect((await valueFrom(replace("café", "thé glacé"))).count).toBe(18);
    for (const [name, form] of Object.entries(forms)) {
      expect(bytes(name), name).toEqual(form(content("thé glacé")));
    }
    const error = await errorFrom(replace("thé", "茶"));
    expect([error.code, error.path]).toEqual(["NOT_REPRESENTABLE", "legacy"]);
    expect(bytes("big")).toEqual(forms.big(content("thé glacé")));
  });

  it("changes exactly the lines that search reports", async () => {
    const { run, replace, write, text } = scene({});
    const pieces = fc.constantFrom("a", "b", "A", "é", "😀", " ", "\n", "\r\n", "\u017f");
    const patterns = fc.constantFrom("a", "^a", "b$", "\\w+", ".*b", "s", "a?", "(?<=é).", "\\s");
    const flags = fc.record({ wholeWord: fc.boolean(), caseSensitive: fc.boolean() });
    let round = 0;
    const property = fc.asyncProperty(
      fc.array(pieces),
      patterns,
      flags,
      async (parts, pattern, args) => {
        const path = `${round++}.txt`;
        write(path, parts.join(""));
        const { matches } = await valueFrom(run.call("search_files", { pattern, path, ...args }));
        await valueFrom(replace(pattern, "<$0>", { path, ...args }));
        const marked = text(path)
          .split("\n")
          .flatMap((line, at) => (line.includes("<") ? at + 1 : []));
        expect(marked).toEqual(matches.map(({ line }) => line));
        expect(text(path).replace(/[<>]/g, "")).toBe(parts.join(""));
      },
    );
    await fc.assert(property, { seed: 17, numRuns: 80 });
  });

  it("finds its places far into a large file of a large tree", async () => {
    const content = (word) => `${"é filler\r\n".repeat(9000)}😀 ${word} ${word}\n`.repeat(3);
    const { replace, text } = scene({ a: content("old"), ...ballast() });
    await valueFrom(replace("old", "newer"));
    expect(text("a")).toBe(content("newer"));
  });

  it("replies in under 4,000 characters", async () => {
    const names = Array.from({ length: 60 }, (_, index) => `${"n".repeat(200)}${index}.json`);
    const content = JSON.stringify(Array(500).fill(1));
    const { replace } = scene(Object.fromEntries(names.map((name) => [name, content])));
    const reply = await textFrom(replace("1", "x", { dryRun: true }));
    expect(reply).toMatch(/30000 matches in 60 files.*was valid JSON.*more files/s);
    expect(reply.length).toBeLessThan(4000);
  });

  it("stops a runaway pattern at the deadline", async () => {
    const { replace, text } = scene({ a: `aa\n${"a".repeat(60)}!\n` });
    const error = await errorFrom(replace("^(a+)+$", "b", {}, { timeoutMs: 700 }));
    expect([error.code, text("a").slice(0, 2)]).toEqual(["TIMEOUT", "aa"]);
  });
});

describe("a replacement that is sent again", () => {
  it("is not doubled, whatever has changed since", async () => {
    const { replace, write, text } = scene({ a: "id(1)\n", b: "id\n" });
    await valueFrom(replace("id", "user_id"));
    expect((await valueFrom(replace("id", "user_id"))).repeated).toBe(true);
    write("a", "user_id(2)\nid(3)\n");
    write("c", "id\n");
    expect((await valueFrom(replace("id", "user_id"))).count).toBe(2);
    expect(["a", "b", "c"].map(text)).toEqual([
      "user_id(2)\nuser_id(3)\n",
      "user_id\n",
      "user_id\n",
    ]);
  });

  it("is not doubled on the lines that another program has left alone", async () => {
    const { replace, write, text } = scene({ a: "id\n" });
    await valueFrom(replace("\\w+", "my_$0"));
    write("a", "my_id\nkey\n");
    await valueFrom(replace("\\w+", "my_$0"));
    expect(text("a")).toBe("my_id\nmy_key\n");
  });

  it("is not doubled while the first is still running", async () => {
    const { replace, text } = scene({ a: "id\n" });
    await Promise.all([1, 2, 3].map(() => valueFrom(replace("\\w+", "my_$0"))));
    expect(text("a")).toBe("my_id\n");
  });

  it("is made anew after an undo", async () => {
    const { replace, run, text } = scene({ a: "id\n" });
    await valueFrom(replace("id", "id2"));
    await valueFrom(run.call("undo", {}));
    await valueFrom(replace("id", "id2"));
    expect(text("a")).toBe("id2\n");
  });
});

describe("a replacement misses no file", () => {
  it("takes in what changed while it waited for a lock", async () => {
    const { root, workspace, run, replace, write, text } = scene({ a: "old\n", b: "old\n" });
    await valueFrom(replace("old", "new", { dryRun: true }));
    let replacing = Promise.resolve();
    await changeFiles(
      workspace,
      run,
      { tool: "slow", paths: [join(root, "a")] },
      async (change) => {
        replacing = valueFrom(replace("old", "new"));
        await new Promise((resolve) => setTimeout(resolve, 400));
        write("b", "none\n");
        write("c", "old\n");
        await change.write(join(root, "a"), "first\nold\n");
      },
    );
    await replacing;
    expect(["a", "b", "c"].map(text)).toEqual(["first\nnew\n", "none\n", "new\n"]);
  });

  it.skipIf(process.getuid?.() === 0).each([0o000, 0o444])(
    "changes none if one has the mode %d",
    async (mode) => {
      const { root, replace, text } = scene({ a: "old", b: "old" });
      chmodSync(join(root, "b"), mode);
      const error = await errorFrom(replace("old", "new"));
      expect([error.code, error.path, text("a")]).toEqual(["PERMISSION_DENIED", "b", "old"]);
    },
  );

  it("changes none if one is too large, and refuses a binary one by name", async () => {
    const files = { a: "old", b: "old".repeat(100), c: Buffer.from("old\0\0\0") };
    const { replace, text } = scene(files, { maxReadBytes: 100 });
    expect((await errorFrom(replace("old", "new"))).code).toBe("FILE_TOO_LARGE");
    expect((await errorFrom(replace("old", "new", { path: "c" }))).code).toBe("BINARY_FILE");
    expect(text("a")).toBe("old");
  });
});
