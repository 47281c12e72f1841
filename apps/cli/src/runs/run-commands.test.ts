import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { onTerminal } from "../../../../test/on-terminal.ts";
import { hasProgram } from "../../../../test/outside-program.ts";
import { tempFolder } from "../../../../test/temp-folder.ts";
import { connect, installed, sh } from "../../test/built-command.ts";

it("shows and reverts what an MCP client did, from anywhere in the repository", async () => {
  const folder = tempFolder({ "src/a.txt": "1\n2\n3\n", "b.txt": "b\n" });
  execFileSync("git", ["init", "-q"], { cwd: folder });
  const { call, toolNames } = await connect([folder, "--tools", "all"]);
  expect((await toolNames()).filter((name) => name.startsWith("run"))).toEqual([]);
  await call("edit_file", { path: "src/a.txt", edits: [{ oldText: "1", newText: "one" }] });
  await call("move_file", { source: "b.txt", destination: "c.txt" });
  sh("sed -i s/3/three/ src/a.txt", folder);

  const inSrc = (line) => sh(line, join(folder, "src"));
  expect(inSrc("toolrail run.list --format text").stdout).toMatch(/ {2}2 files, \+1 -1\n$/);
  expect(inSrc("toolrail run show --format text").stdout).toMatch(/edit_file.*move_file/s);
  expect(inSrc("toolrail run.diff | (cd .. && git apply --reverse --check)").status).toBe(0);
  expect(inSrc("toolrail run.revert && cat a.txt ../b.txt").stdout).toMatch(/1\n2\nthree\nb\n$/);
  expect(inSrc("toolrail file.undo && cat a.txt ../c.txt").stdout).toMatch(/one\n2\nthree\nb\n$/);
  expect(sh("toolrail run.diff", tempFolder()).stderr).toContain("RUN_NOT_FOUND");
});

it.runIf(hasProgram("python3"))(
  "colours a diff on a terminal, and defuses the agent's escapes",
  async () => {
    const cwd = tempFolder();
    const { call } = await connect([cwd]);
    await call("write_file", { path: "f", content: "shown\x1b[2K\n" });
    const env = { ...installed(), NO_COLOR: "", TERM: "xterm" };
    expect(onTerminal("toolrail run.diff", { cwd, env }).screen).toContain(
      "\x1b[32m+shown\\x1b[2K\x1b[0m",
    );
  },
);

it("serves some files read-only, to every tool", async () => {
  const folder = tempFolder({ "db/1.sql": "select 1;\n" });
  const { text } = await connect([folder, "--read-only-glob", "db/**"]);
  expect(await text("read_file", { path: "db/1.sql" })).toContain("select 1;");
  expect(await text("delete_file", { path: "db", recursive: true })).toContain("read-only");
  await text("write_file", { path: "f", content: "f" });
  expect(readFileSync(join(folder, "f"), "utf8")).toBe("f");
});
