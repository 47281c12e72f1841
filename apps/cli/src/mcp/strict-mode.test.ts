import { expect, it } from "vitest";
import { tempFolder } from "../../../../test/temp-folder.ts";
import { connect, sh } from "../../test/built-command.ts";

const PATCH = "--- a/a.txt\n+++ b/a.txt\n@@ -1 +1 @@\n-two\n+three\n";

const CALLS = [
  ["read_file", { path: "a.txt" }],
  ["list_directory", {}],
  ["search_files", { pattern: "one" }],
  ["edit_file", { path: "a.txt", edits: [{ oldText: "one", newText: "two" }] }],
  ["apply_patch", { patch: PATCH }],
  ["ensure_line", { path: "a.txt", line: "four" }],
  ["write_file", { path: "b.txt", content: "" }],
  ["diff_files", { from: "a.txt", to: "b.txt" }],
  ["file_history", {}],
  ["undo", {}],
  ["git_log", {}],
  ["git_diff", {}],
  ["git_show", {}],
  ["archive_create", { path: "a.zip", sources: ["a.txt"] }],
  ["archive_list", { path: "a.zip" }],
  ["archive_extract", { path: "a.zip" }],
  ["csv_read", { path: "a.csv" }],
  ["data_convert", { file: "a.csv", to: "json" }],
  ["data_to_json", { input: "[1]" }],
  ["data_to_base64", { input: "" }],
  ["data_validate", { file: "a.json", schema: { type: "array" } }],
  ["object_getattr", { file: "a.json", path: "[0]" }],
  ["sqlite_execute", { path: "a.db", sql: "CREATE TABLE t (a)" }],
  ["sqlite_query", { path: "a.db", sql: "SELECT 1" }],
];

/** The replies to all the calls, with `filler` in each field that they leave out. */
async function replies(filler) {
  const folder = tempFolder({ "a.txt": "one\n", "a.csv": "x,y\n1,2\n", "a.json": "[1]" });
  const date = "2020-01-01T00:00:00Z";
  const commit = `GIT_AUTHOR_DATE=${date} GIT_COMMITTER_DATE=${date} git -c user.name=a -c user.email=a@example.com commit -qm first`;
  sh(`git init -q && git add . && ${commit}`, folder);
  const { client, call } = await connect([folder, "--tools", "all"]);
  const { tools } = await client.listTools();
  const texts = {};
  for (const [name, args] of CALLS) {
    const fields = Object.keys(tools.find((tool) => tool.name === name).inputSchema.properties);
    const filled = Object.fromEntries(fields.map((field) => [field, filler]));
    const { isError, content } = await call(name, { ...filled, ...args });
    // These tell of the time.
    const varies = /^(list_directory|file_history|undo|archive_(create|list))$/.test(name);
    texts[name] = [Boolean(isError), varies && !isError ? "" : content[0].text];
  }
  return texts;
}

it("answers a model that fills every field with nothing as one that leaves them out", async () => {
  const expected = await replies(undefined);
  expect(Object.values(expected).filter(([isError]) => isError)).toEqual([]);
  expect(await replies("")).toEqual(expected);
  expect(await replies(null)).toEqual(expected);
});

it("still refuses an unset variable as a hash on the command line", () => {
  const folder = tempFolder({ "a.txt": "one\n" });
  const { status } = sh('echo two | file.write a.txt --expected-hash "$UNSET"', folder);
  expect(status).not.toBe(0);
  expect(sh("cat a.txt", folder).stdout).toBe("one\n");
});
