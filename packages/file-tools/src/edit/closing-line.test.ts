import { expect, test } from "vitest";
import { errorFrom, textFrom, valueFrom } from "../../../../test/outcome.ts";
import { editWorkspace } from "../../test/edit-workspace.ts";

const added = (text) => text.replace(/^/gm, "+");
const CALLS = {
  "an edit": (text) => ["edit_file", { path: "f", edits: [{ oldText: "one", newText: text }] }],
  "a hunk": (text) => [
    "apply_patch",
    { patch: `--- a/f\n+++ b/f\n@@\n-one\n${added(text)}\n two\n` },
  ],
  "a file that is added again": (text) => [
    "apply_patch",
    {
      patch: `*** Begin Patch\n*** Delete File: f\n*** Add File: f\n${added(text)}\n*** End Patch\n`,
    },
  ],
};

test.each(Object.entries(CALLS))(
  "%s may not end with the closing line of a read",
  async (_, callWith) => {
    const { run, text } = editWorkspace({ f: "one\ntwo\n", other: "copied\n" });
    const read = await textFrom(run.call("read_file", { path: "other" }));
    expect((await errorFrom(run.call(...callWith(read)))).code).toBe("SUSPECT_CONTENT");
    expect(text("f")).toBe("one\ntwo\n");

    await valueFrom(run.call(...callWith(`${read}\nis how a read ends`)));
    await valueFrom(
      run.call("write_file", { path: "f", content: `${read}\none\ntwo\n`, force: true }),
    );
    await valueFrom(run.call(...callWith(read)));
  },
);

test("a new file may end with a closing line only if the patch is piped", async () => {
  const { run, text } = editWorkspace();
  const patch = "--- /dev/null\n+++ b/f\n@@ -0,0 +1 @@\n+[Empty file.]\n";
  expect((await errorFrom(run.call("apply_patch", { patch }))).code).toBe("SUSPECT_CONTENT");
  const piped = async function* () {
    yield Buffer.from(patch);
  };
  await valueFrom(run.call("apply_patch", { patch: piped() }));
  expect(text("f")).toBe("[Empty file.]\n");
});
