import { expect, it } from "vitest";
import { editWorkspace } from "../../test/edit-workspace.ts";

const VALID = '{\n  "a": 1,\n  "b": 2\n}\n';

async function noticesOf(path, content, tool, args) {
  const result = await editWorkspace({ [path]: content }).run.call(tool, { path, ...args });
  expect(result.ok).toBe(true);
  return result.notices.join("\n");
}
const afterEdit = (path, content, oldText, newText, rest) =>
  noticesOf(path, content, "edit_file", { edits: [{ oldText, newText }], ...rest });

it.each([
  ["a.json", VALID],
  ["a.ipynb", `\uFEFF${VALID}`],
  [".babelrc", VALID],
  ["wide.json", Buffer.from(`\uFEFF${VALID}`, "utf16le")],
])("names the line where an edit breaks %s", async (path, content) => {
  expect(await afterEdit(path, content, "1,", "1")).toMatch(/was valid JSON.* line 3, column 3/);
});

it.each([
  ["tsconfig.json", '// note\n{"a": 1, "b": 2,}', "1,", "1", "JSON with comments"],
  ["a.jsonc", '{\n"a": 1, "b": 2}', "1,", "1", "JSON with comments"],
  ["a.yml", "a: 1\nb: 2\n", "b: 2", "b: c: 2", "YAML"],
  ["a.toml", "a = 1\nb = 2\n", "2", "two", "TOML"],
  ["Cargo.lock", "a = 1\nb = 2\n", "b", "a", "TOML"],
])(
  "names the line where an edit breaks the config file %s",
  async (path, content, from, to, name) => {
    expect(await afterEdit(path, content, from, to)).toMatch(
      new RegExp(`was valid ${name},.* line 2,`),
    );
  },
);

it("says so for a dry run, a patch, an appended line and NaN", async () => {
  expect(await afterEdit("a.json", VALID, "1,", "1", { dryRun: true })).toContain("line 3");
  const patch = '@@\n   "b": 2\n+  "c": 3\n';
  expect(await noticesOf("a.json", VALID, "apply_patch", { patch })).toContain("line 4");
  expect(await noticesOf("a.json", VALID, "ensure_line", { line: "{}" })).toContain("line 5");
  expect(await noticesOf("a.jsonl", "{}\n{}\n", "ensure_line", { line: "{x}" })).toContain(
    "line 3",
  );
  expect(await afterEdit("a.json", VALID, "2", "NaN")).toContain("line 3");
  expect(await afterEdit("a.json", VALID.replace("2", "NaN"), "1,", "1")).toContain("line 3");
});

it("says nothing where the file stays valid, was not before, or need not be JSON", async () => {
  expect(await afterEdit("a.json", VALID, "1", "[1]")).toBe("");
  expect(await afterEdit("a.json", `note\n${VALID}`, "1,", "1")).toBe("");
  expect(await afterEdit("a.json", `// note\n${VALID}`, "2", "2,")).toBe("");
  expect(await afterEdit("a.py", "a = 1\n", "1", "None")).toBe("");
  expect(await afterEdit("a.yaml", VALID, '"a"', "a")).toBe("");
  expect(await noticesOf("a.jsonl", "{}\n", "ensure_line", { line: "[]" })).toBe("");
});
