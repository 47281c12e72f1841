import { execFileSync, spawnSync } from "node:child_process";
import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { createToolkit } from "@toolrail/core";
import { tempFolder } from "../../../test/temp-folder.ts";
import { gitTools } from "../src/git/index.ts";

const PERSON = { NAME: "Ada", EMAIL: "ada@example.com", DATE: "2024-03-01T23:30:00-05:00" };
const env = { PATH: process.env.PATH, GIT_CONFIG_GLOBAL: "/dev/null", GIT_CONFIG_NOSYSTEM: "1" };
for (const [field, value] of Object.entries(PERSON)) {
  env[`GIT_AUTHOR_${field}`] = value;
  env[`GIT_COMMITTER_${field}`] = value;
}

/** A real repository whose first commit holds `files`. In later changes, null deletes a file. */
export function repository(files, top = tempFolder()) {
  mkdirSync(top, { recursive: true });
  const git = (...args) =>
    execFileSync("git", args, { cwd: top, env, encoding: "utf8", stdio: "pipe" }).trim();
  const attempt = (...args) => spawnSync("git", args, { cwd: top, env });
  function write(changes) {
    for (const [name, content] of Object.entries(changes)) {
      mkdirSync(dirname(join(top, name)), { recursive: true });
      if (content === null) rmSync(join(top, name));
      else writeFileSync(join(top, name), content);
    }
  }
  function commit(message, changes = {}) {
    write(changes);
    git("add", "--all");
    git("commit", "--quiet", "--allow-empty", "--allow-empty-message", "--message", message);
  }
  git("init", "--quiet", "--initial-branch=main");
  if (files) commit("First", files);
  return { top, git, attempt, write, commit, ...gitCalls(top) };
}

export function gitCalls(root, { maxOutputChars, ...options } = {}) {
  const run = createToolkit({
    tools: gitTools({ roots: [root], ...options }),
    maxOutputChars,
  }).startRun();
  return {
    log: (args, how) => run.call("git_log", args, how),
    show: (args) => run.call("git_show", args),
    diff: (args) => run.call("git_diff", args),
  };
}
