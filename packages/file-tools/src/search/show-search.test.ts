import { createToolkit } from "@toolrail/core";
import { createWorkspace } from "@toolrail/workspace";
import { describe, expect, it } from "vitest";
import { textFrom } from "../../../../test/outcome.ts";
import { tempFolder } from "../../../../test/temp-folder.ts";
import { fileTools } from "../file-tools.ts";

function show(files, args, options = {}) {
  const tools = fileTools(createWorkspace({ roots: [tempFolder(files)] }));
  return textFrom(createToolkit({ tools }).startRun(options).call("search_files", args));
}

const files = { a: "1\nq\nq\n4\n5\n6\nq\n", b: "q" };

describe("the text of a search", () => {
  it("has grep's form for a model, with each line of context once", async () => {
    expect(await show(files, { pattern: "q", context: 1 })).toBe(
      "a-1-1\na:2:q\na:3:q\na-4-4\n--\na-6-6\na:7:q\n--\nb:1:q",
    );
    expect(await show(files, { pattern: "q", mode: "count" })).toBe("a:3\nb:1");
  });

  it("has ripgrep's headings on a terminal", async () => {
    expect(await show(files, { pattern: "q" }, { display: "terminal" })).toBe(
      "a\n2:q\n3:q\n7:q\n\nb\n1:q",
    );
  });

  it("has ripgrep's colours, and none of a file's own escape codes", async () => {
    expect(await show({ a: "q \x1b[2J Q" }, { pattern: "q" }, { display: "color" })).toBe(
      "\x1b[35ma\x1b[0m\n\x1b[32m1\x1b[0m:\x1b[1;31mq\x1b[0m \\x1b[2J \x1b[1;31mQ\x1b[0m",
    );
  });

  it("stops at a whole match when it runs out of room, and says where to go on", async () => {
    const text = await show(
      { a: "q\n".repeat(99) },
      { pattern: "q", offset: 10 },
      { maxOutputChars: 66 },
    );
    expect(text).toBe("a:11:q\na:12:q\na:13:q\n[There are more. Continue with `offset` 13.]");
  });

  it("says why nothing may have been found", async () => {
    expect(await show({ a: "one", b: "\0" }, { pattern: "one\\|two" })).toBe(
      'No matches. For "or", write | and not \\|.\n[Left out: 1 binary.]',
    );
  });
});
