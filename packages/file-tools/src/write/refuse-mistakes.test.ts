import { describe, expect, test } from "vitest";
import { errorFrom, textFrom, valueFrom } from "../../../../test/outcome.ts";
import { changeScene, streamOf } from "../../test/change-scene.ts";

const LONG = Array.from({ length: 200 }, (_, n) => `const value${n} = ${n};\n`).join("");
const WORKBOOK = Buffer.concat([Buffer.from("PK\x03\x04\x14\0\0\0\x08\0"), Buffer.alloc(200)]);

/** The refusal's code, or "stored". A refusal must leave the files alone, and yield to `force`. */
async function outcomeOf(old, content, args = {}) {
  const path = args.path ?? "f";
  const { run, tree } = changeScene(old === undefined ? {} : { [path]: old });
  const before = tree();
  const write = (more) =>
    run.call("write_file", { path, content: content.call?.() ?? content, ...args, ...more });
  const result = await write({});
  if (result.ok) return "stored";
  expect([tree(), result.error.suggestion]).toEqual([before, expect.stringContaining("`force`")]);
  await valueFrom(write({ force: true }));
  return result.error.code;
}
const piped = (content) => () => streamOf(content);

describe("a placeholder", () => {
  const CUT = "const value0 = 1;\n// ... rest of the file unchanged ...\n";

  test("is refused where most of the file would go, however the text arrives", async () => {
    expect(await outcomeOf(LONG, CUT)).toBe("SUSPECT_CONTENT");
    expect(await outcomeOf(LONG, CUT, { mode: "wb" })).toBe("SUSPECT_CONTENT");
    expect(await outcomeOf(LONG, piped(CUT))).toBe("SUSPECT_CONTENT");
    expect(await outcomeOf(Buffer.from(`\uFEFF${LONG}`, "utf16le"), CUT)).toBe("SUSPECT_CONTENT");
    expect(await outcomeOf("same\n".repeat(900), `same\n${CUT}`)).toBe("SUSPECT_CONTENT");
  });

  test.each([
    ["the file is new", undefined, CUT, {}],
    ["the file already had it", `${LONG}  // ... rest of the file unchanged ...\r\n`, CUT, {}],
    ["most of the file stays", LONG, LONG.slice(1000) + CUT, {}],
    ["the file grows", "old\n", CUT, {}],
    ["it is appended", LONG, CUT, { append: true }],
    ["it is in a document's sample", LONG, `Like so:\n\`\`\`js\n${CUT}\`\`\`\n`, { path: "a.md" }],
    ["it is a heading", LONG, "# Existing code\n\nText.\n", { path: "a.md" }],
    ["it comes as bytes", LONG, Buffer.from(CUT), {}],
  ])("is ordinary content where %s", async (_, old, content, args) => {
    expect(await outcomeOf(old, content, args)).toBe("stored");
  });
});

describe("a read's closing line", () => {
  test.each([
    ["read_file", { path: "f" }, {}],
    ["read_file", { path: "empty" }, {}],
    ["read_file", { path: "f", limit: 1 }, {}],
    ["read_file", { path: "f", offset: 2, limit: 3, column: 2 }, {}],
    ["read_file", { path: "f", offset: 150 }, {}],
    ["read_file", { path: "f", offset: 999 }, {}],
    ["read_file", { path: "f", tail: 2 }, {}],
    ["read_file", { path: "f", base64Encode: true }, {}],
    ["read_file", { path: "f" }, { maxOutputChars: 500 }],
    ["read_multiple_files", { paths: ["f", "f", "f"] }, { maxOutputChars: 1000 }],
    ["diff_files", { from: "empty", to: "f" }, { maxOutputChars: 500 }],
  ])("is not stored: %s %j %j", async (tool, args, options) => {
    const { toolkitWith } = changeScene({ f: LONG, empty: "" });
    const text = await textFrom(toolkitWith().startRun(options).call(tool, args));
    for (const content of [text, `${text}\r\n`, `${text}\n[Read f, which is spelt otherwise.]\n`]) {
      expect(await outcomeOf(undefined, content)).toBe("SUSPECT_CONTENT");
    }
    expect(await outcomeOf("old", text, { append: true })).toBe("SUSPECT_CONTENT");
  });

  test("is found above added lines, and in a pipe, by the file's own hash", async () => {
    const text = await textFrom(changeScene({ f: LONG }).run.call("read_file", { path: "f" }));
    for (const content of [`${text}\nadded\n`, piped(text)]) {
      expect(await outcomeOf(LONG, content)).toBe("SUSPECT_CONTENT");
      expect(await outcomeOf("a transcript", content)).toBe("stored");
    }
  });

  test.each(["[section]", "[1, 2]", "[Line 3.]", "[Whole file]", "It ends with [Whole file.]"])(
    "is not taken for %s",
    async (line) => expect(await outcomeOf("old", `text\n${line}\n`)).toBe("stored"),
  );

  test("may stay in a file that has it", async () => {
    expect(await outcomeOf("a\n[Whole file.]\n", "b\n[Whole file.]\n")).toBe("stored");
  });
});

describe("text over a binary file", () => {
  test.each([
    ["a string", WORKBOOK, "a,b\n", {}],
    ["an empty string", WORKBOOK, "", {}],
    ["a string under wb", WORKBOOK, "a,b\n", { mode: "wb" }],
    ["a string with an encoding", WORKBOOK, "a,b\n", { encoding: "utf-8" }],
    ["a string as UTF-16", WORKBOOK, "a,b\n", { encoding: "utf-16le" }],
    ["an appended string", WORKBOOK, "a,b\n", { append: true }],
    ["a stream", WORKBOOK, piped("a,b\n"), {}],
    ["a long stream", WORKBOOK, piped(`x${"é".repeat(1_000_000)}`), {}],
    ["a format without a name", Buffer.from([1, 0, 2]), "text", {}],
    ["a PDF that starts with text", "%PDF-1.7\n1 0 obj\n", "text", {}],
  ])("is refused: %s", async (_, old, content, args) => {
    expect(await outcomeOf(old, content, args)).toBe("BINARY_FILE");
  });

  test.each([
    ["bytes", WORKBOOK, Buffer.from("text"), {}],
    ["base64", WORKBOOK, "dGV4dA==", { fromBase64: true }],
    ["a stream of bytes", WORKBOOK, piped(Buffer.from("\x89PNG", "latin1")), {}],
    ["a stream under wb", WORKBOOK, piped("text"), { mode: "wb" }],
    ["an empty stream that is allowed", WORKBOOK, piped(""), { allowEmpty: true }],
    ["names that end in NUL", "a\0b\0", "c\0", {}],
    ["a line for a log with a hole", "\0\0\0\0started\n", "stopped\n", { append: true }],
    ["UTF-16 that is named", Buffer.from("old", "utf16le"), "new", { encoding: "utf-16le" }],
  ])("is not what this is: %s", async (_, old, content, args) => {
    expect(await outcomeOf(old, content, args)).toBe("stored");
  });

  test("names the file", async () => {
    const { run } = changeScene({ "a.xlsx": WORKBOOK });
    const error = await errorFrom(run.call("write_file", { path: "a.xlsx", content: "a,b" }));
    expect(error.message).toBe("a.xlsx is binary (210 bytes), not text.");
  });
});
