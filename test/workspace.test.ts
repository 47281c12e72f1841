import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { CacheManager } from "@toolrail/cache";
import { createToolkit, defineTool } from "@toolrail/core";
import { dataTools } from "@toolrail/data-tools";
import { fileTools } from "@toolrail/file-tools";
import { archiveTools } from "@toolrail/file-tools/archive";
import { gitTools } from "@toolrail/file-tools/git";
import { createWorkspace } from "@toolrail/workspace";
import { expect, test, vi } from "vitest";
import { errorFrom, valueFrom } from "./outcome.ts";
import { tempFolder } from "./temp-folder.ts";

const allTools = (source) =>
  [fileTools, gitTools, dataTools, archiveTools].flatMap((factory) => factory(source));

test("one workspace's deny binds the tools of every factory", async () => {
  const root = tempFolder({ "customers/a.json": "{}" });
  execFileSync("git", ["init", "-q"], { cwd: root });
  const workspace = createWorkspace({ roots: [root], deny: ["customers/"] });
  const run = createToolkit({ tools: allTools(workspace) }).startRun();
  const path = "customers/a.json";
  for (const [tool, args] of [
    ["read_file", { path }],
    ["git_log", { path }],
    ["object_getattr", { path: ".", file: path }],
    ["archive_create", { path: "a.zip", sources: [path] }],
  ]) {
    expect((await errorFrom(run.call(tool, args))).code).toBe("PATH_DENIED");
  }
});

test("your own tool's change joins the run, under the tool's name, and is undone", async () => {
  const root = tempFolder({ "notes.md": "old" });
  const workspace = createWorkspace({ roots: [root] });
  const [{ input }] = fileTools(workspace);
  const save = defineTool({
    name: "save",
    description: "Save.",
    input,
    execute: ({ path }, context) => workspace.writeFile(path, "new", context),
  });
  const run = createToolkit({ tools: [save, ...fileTools(workspace)] }).startRun();
  await valueFrom(run.call("save", { path: "notes.md" }));
  expect((await valueFrom(run.call("undo"))).tool).toBe("save");
  expect(readFileSync(`${root}/notes.md`, "utf8")).toBe("old");
});

function tenants() {
  const roots = { a: tempFolder({ "f.json": '"a"' }), b: tempFolder({ "f.json": '"b"' }) };
  const pick = vi.fn(
    async ({ scope }) => roots[scope] && createWorkspace({ roots: [roots[scope]] }),
  );
  return {
    roots,
    pick,
    toolkit: createToolkit({ tools: allTools(pick), cache: new CacheManager() }),
  };
}

test("a function gives each tenant its own folder, once for each run", async () => {
  const { roots, pick, toolkit } = tenants();
  for (const [scope, other] of ["ab", "ba"]) {
    const run = toolkit.startRun({ scope });
    expect((await valueFrom(run.call("read_file", { path: "f.json" }))).content).toBe(`"${scope}"`);
    expect(await valueFrom(run.call("object_getattr", { path: ".", file: "f.json" }))).toBe(scope);
    const theirs = run.call("read_file", { path: `${roots[other]}/f.json` });
    expect((await errorFrom(theirs)).code).toBe("PATH_OUTSIDE_ROOTS");
    await valueFrom(run.call("write_file", { path: "mine", content: scope }));
    expect(readFileSync(`${roots[scope]}/mine`, "utf8")).toBe(scope);
  }
  expect(pick).toHaveBeenCalledTimes(2);
});

test("a run that the function has no workspace for gets none, not the default roots", async () => {
  const run = tenants().toolkit.startRun({ scope: "unknown" });
  expect((await errorFrom(run.call("list_directory"))).code).toBe("INVALID_CONFIG");
});

test("a run that carries on from another tenant's state does not keep its folder", async () => {
  const { toolkit } = tenants();
  const first = toolkit.startRun({ scope: "a" });
  await valueFrom(first.call("read_file", { path: "f.json" }));
  const second = toolkit.startRun({ scope: "b", state: first.state });
  expect((await valueFrom(second.call("read_file", { path: "f.json" }))).content).toBe('"b"');
});

test("refuses options that are given beside a workspace, which would not bind", () => {
  expect(() => fileTools(createWorkspace({ roots: [] }), { readOnly: true })).toThrow("no options");
});

test("refuses a change that would wait for the plan that started it, and no other", async () => {
  const workspace = createWorkspace({ roots: [tempFolder()] });
  await expect(workspace.change(["a"], () => workspace.writeFile("a", "x"))).rejects.toThrow(
    "locked",
  );
  const plan = workspace.change(["a"], () => workspace.writeFile("b", "x"));
  await Promise.all([plan, workspace.writeFile("a", "x")]);
});
