import { expect, it } from "vitest";
import { errorFrom, valueFrom } from "../../../../../test/outcome.ts";
import { editWorkspace } from "../../../test/edit-workspace.ts";

/** UTF-8, with ¹ and ² standing for two invalid bytes. */
const damaged = (text) =>
  Buffer.concat(
    text
      .split(/([¹²])/)
      .map((part) => Buffer.from({ "¹": [0x92], "²": [0xe2, 0x82] }[part] ?? part)),
  );
const asRead = (text) => text.replace(/[¹²]/g, "\uFFFD");
const HEAD = "été à Zürich, naïve ².\n".repeat(900);

it.each([
  ["beside them", "old ¹ line\n", "new é ¹ line\n"],
  ["on both sides of them", "old ¹ and ² line\n", "new ¹ or ² text\n"],
  ["that moves one", "it¹s\nmiddle\nlast\n", "middle\nlast\nit¹s\n"],
])("an edit or patch %s keeps invalid bytes", async (_, before, after) => {
  const marked = (mark, lines) => asRead(lines).replace(/^(?=.)/gm, mark);
  for (const [tool, args] of [
    ["edit_file", { edits: [{ oldText: asRead(before), newText: asRead(after) }] }],
    ["apply_patch", { patch: `@@\n${marked("-", before)}${marked("+", after)}` }],
  ]) {
    const { run, bytes } = editWorkspace({ f: damaged(HEAD + before + HEAD) });
    await valueFrom(run.call(tool, { path: "f", ...args }));
    expect(bytes("f").equals(damaged(HEAD + after + HEAD))).toBe(true);
  }
});

it("refuses new text in which it is unclear which bytes are meant", async () => {
  const { run } = editWorkspace({ f: damaged(`${HEAD}a¹b²c\n`) });
  const edits = [{ oldText: asRead("a¹b²c"), newText: asRead("x¹y") }];
  expect((await errorFrom(run.call("edit_file", { path: "f", edits }))).code).toBe(
    "NOT_REPRESENTABLE",
  );
});
