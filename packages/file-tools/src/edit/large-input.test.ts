import { describe, expect, it } from "vitest";
import { errorFrom, textFrom, valueFrom } from "../../../../test/outcome.ts";
import { editWorkspace } from "../../test/edit-workspace.ts";

const numbered = (count, make) => Array.from({ length: count }, (_, index) => make(index));
const source = (value) =>
  numbered(3000, (n) => `def f${n}():\r\n\treturn ${value(n)}\r\n`).join("");
const tenths = (make) => numbered(300, (n) => make(n * 10));

it.each([
  [
    "exact edits",
    "edit_file",
    {
      edits: tenths((n) => ({ oldText: `f${n}():\n\treturn 0`, newText: `f${n}():\n\treturn 1` })),
    },
  ],
  [
    "loose edits",
    "edit_file",
    {
      edits: tenths((n) => ({
        oldText: `def f${n}():\n  return 0`,
        newText: `def f${n}():\n  return 1`,
      })),
    },
  ],
  [
    "hunks",
    "apply_patch",
    { patch: tenths((n) => `@@ def f${n}\n-\treturn 0\n+\treturn 1\n`).join("") },
  ],
])("makes hundreds of %s, each in its place", async (_, tool, args) => {
  const { run, text } = editWorkspace({ f: source(() => 0) });
  await valueFrom(run.call(tool, { path: "f", ...args }));
  expect(text("f")).toBe(source((n) => (n % 10 === 0 ? 1 : 0)));
});

it.each([
  ["edit_file", { path: "f", edits: [{ oldText: "a", newText: "b", replaceAll: true }] }],
  ["edit_file", { path: "f", edits: [{ oldText: "not there", newText: "b" }] }],
  ["apply_patch", { path: "f", patch: `@@\n${"-a\n".repeat(900_000)}+b\n` }],
  ["diff_files", { from: "f", to: "g" }],
])("stops %s at its deadline, with nothing changed", async (tool, args) => {
  const content = "a\n".repeat(900_000);
  const { run, text } = editWorkspace({ f: content, g: "b\n".repeat(900_000) });
  expect((await errorFrom(run.call(tool, args, { timeoutMs: 20 }))).code).toBe("TIMEOUT");
  expect(text("f") === content).toBe(true);
});

describe("in a minified file", () => {
  const minified = numbered(9000, (n) => `var v${n}=${n};`).join("");
  const edits = [10, 4000, 8990].map((n) => ({
    oldText: `v${n}=${n};`,
    newText: `v${n}="changed ${n}";`,
  }));

  it("an edit shows each changed part, and its value holds the whole diff", async () => {
    const { run, text } = editWorkspace({ f: minified });
    const result = await run.call("edit_file", { path: "f", edits, dryRun: true });
    expect(result.text.length).toBeLessThan(2000);
    for (const { oldText, newText } of edits) {
      expect(result.text).toMatch(new RegExp(`^-.*${oldText}.*\\n\\+.*${newText}`, "m"));
    }
    expect((await errorFrom(run.call("apply_patch", { patch: result.text }))).code).toBe(
      "INVALID_PATCH",
    );
    await valueFrom(run.call("apply_patch", { patch: result.value.diff }));
    expect(text("f")).toContain('v8990="changed 8990"');
  });

  it("a long line beside a change is shown by its start", async () => {
    const { run } = editWorkspace({ f: `// v1\n${minified}\n` });
    const args = { path: "f", edits: [{ oldText: "// v1", newText: "// v2" }] };
    expect(await textFrom(run.call("edit_file", args))).toMatch(/\+\/\/ v2\n var v0=0;.{0,99}…\n/);
  });

  it("an error gives columns", async () => {
    const args = { path: "f", edits: [{ oldText: "v899", newText: "" }] };
    expect(
      (await errorFrom(editWorkspace({ f: minified }).run.call("edit_file", args))).message,
    ).toMatch(/line 1, columns \d+, \d+/);
  });

  it("diff_files shows the changed part only where the whole would not fit", async () => {
    const files = (a) => ({ a, b: a.replace("v70=70", "v70=0") });
    const diffOf = (a) => editWorkspace(files(a)).run.call("diff_files", { from: "a", to: "b" });
    const [long, short] = [await diffOf(minified), await diffOf(minified.slice(0, 5000))];
    expect(long.text).toMatch(/^\+….{0,99}v70=0.{0,99}…$/m);
    expect(long.value.diff).toContain(minified);
    expect(short.text).toBe(short.value.diff);
  });
});
