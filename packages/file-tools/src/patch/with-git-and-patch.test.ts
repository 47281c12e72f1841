import { execFileSync, spawnSync } from "node:child_process";
import { chmodSync, cpSync, mkdirSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { valueFrom } from "../../../../test/outcome.ts";
import { hasProgram } from "../../../../test/outside-program.ts";
import { editWorkspace } from "../../test/edit-workspace.ts";

const numbered = (word) => Array.from({ length: 30 }, (_, index) => `${word} ${index}\n`).join("");
const env = { PATH: process.env.PATH, GIT_CONFIG_GLOBAL: "/dev/null", GIT_CONFIG_NOSYSTEM: "1" };
const PAIRS = [
  [
    "plain",
    numbered("a"),
    numbered("a").replace("a 3\n", "").replace("a 10\n", "x\ny\n").replace("a 25", "z"),
  ],
  ["my file", "a\r\nb\r\n", "a\r\nc\n"],
  ['café\t"q"', "a\nb", "a\nb\n"],
  ["marked", "\uFEFFa\n-- b\n", "\uFEFFz\n++ b"],
  ["filled", "", "a\n"],
];

describe.runIf(hasProgram("git"))("with git", () => {
  const gitIn =
    (cwd) =>
    (...args) =>
      execFileSync("git", ["-c", "user.name=T", "-c", "user.email=t@example.com", ...args], {
        cwd,
        env,
        encoding: "utf8",
      });

  it.each([
    ["diff", "-C", "--find-copies-harder", "HEAD~2"],
    ["diff", "--no-renames", "--no-prefix", "-U0", "HEAD~2"],
    ["format-patch", "-C", "--find-copies-harder", "--stdout", "HEAD~2"],
    ["log", "--reverse", "-p", "HEAD~2.."],
  ])("rebuilds a tree from git %s %s", async (...command) => {
    const { run, root, at } = editWorkspace({
      ...Object.fromEntries(PAIRS.map(([name, before]) => [name, before])),
      "moved é": numbered("moved"),
      source: numbered("source"),
      binary: "\0\x01",
      "run me": "echo\n",
      gone: "bye",
      "was empty": "",
      "file, then folder": "file\n",
    });
    const git = gitIn(root);
    const commit = () =>
      git("add", "-A") + git("commit", "-m", "Change\n\n-x is a flag\n- a bullet");
    git("init", "-q");
    commit();
    for (const [name, , after] of PAIRS) writeFileSync(at(name), after);
    rmSync(at("moved é"));
    writeFileSync(at("there é"), numbered("moved").replace("moved 7", "seven"));
    writeFileSync(at("source"), numbered("source").replace("source 2\n", ""));
    writeFileSync(at("copy"), `${numbered("source")}more\n`);
    if (!command.includes("--no-renames")) renameSync(at("binary"), at("binary 2"));
    chmodSync(at("run me"), 0o755);
    for (const name of ["gone", "was empty", "file, then folder"]) rmSync(at(name));
    mkdirSync(at("file, then folder"));
    writeFileSync(at("file, then folder/new.sh"), "new\n", { mode: 0o755 });
    commit();
    cpSync(at("source"), at("later copy"));
    writeFileSync(at("now empty"), "");
    commit();

    const patch = git(...command);
    const tree = git("rev-parse", "HEAD^{tree}");
    git("reset", "--hard", "HEAD~2");
    const { notes } = await valueFrom(run.call("apply_patch", { patch }));
    git("add", "-A");
    expect([git("write-tree"), notes]).toEqual([tree, []]);
  });

  it.each(PAIRS)(
    "writes the hunks that git writes for %j, and git applies them",
    async (name, before, after) => {
      const { run, root, text } = editWorkspace({ [name]: before, new: after });
      const ours = await diffOf(run, name);
      const theirs = spawnSync("git", ["diff", "--no-index", name, "new"], {
        cwd: root,
        env,
        encoding: "utf8",
      });
      const hunks = (diff) => diff.slice(diff.indexOf("@@")).replace(/^(@@.*@@).*/gm, "$1");
      expect(hunks(ours)).toBe(hunks(theirs.stdout));
      execFileSync("git", ["apply", "--whitespace=nowarn"], { cwd: root, env, input: ours });
      expect(text(name)).toBe(after);
    },
  );
});

describe.runIf(hasProgram("patch") && hasProgram("diff"))("with diff and patch", () => {
  it.each(PAIRS)("writes a diff for %j that patch applies", async (name, before, after) => {
    const { run, root, text } = editWorkspace({ [name]: before, new: after });
    const input = await diffOf(run, name);
    execFileSync("patch", ["-p1", "--binary", "--fuzz=0", "--batch"], { cwd: root, input });
    expect(text(name)).toBe(after);
  });

  it("applies diff -ruN, with its added and deleted files", async () => {
    const before = { ...Object.fromEntries(PAIRS.map(([name, old]) => [name, old])), gone: "x\n" };
    const after = { ...Object.fromEntries(PAIRS.map(([name, , now]) => [name, now])), new: "y\n" };
    const under = (folder, files) =>
      Object.entries(files).map(([name, text]) => [`${folder}/${name}`, text]);
    const trees = editWorkspace(
      Object.fromEntries([...under("v1", before), ...under("v2", after)]),
    );
    const options = { cwd: trees.root, env: { ...env, TZ: "EST5" }, encoding: "utf8" };
    const { run, names, text } = editWorkspace(before);
    await valueFrom(
      run.call("apply_patch", { patch: spawnSync("diff", ["-ruN", "v1", "v2"], options).stdout }),
    );
    expect(Object.fromEntries(names().map((name) => [name, text(name)]))).toEqual(after);
  });
});

/** The diff from `name` to "new", with both headers naming the first, as in an edit's diff. */
async function diffOf(run, name) {
  const { diff } = await valueFrom(run.call("diff_files", { from: name, to: "new" }));
  const [header] = diff.split("\n");
  return diff.replace("+++ b/new", () => header.replace("---", "+++").replace("a/", "b/"));
}
