import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { repository, scratchFolder, sh } from "../shell.ts";

/** In a copy of the repository, a changeset for one package bumps that package alone. */
export function checkVersioning(): void {
  const copy = scratchFolder();
  sh(
    `git clone --quiet "${repository}" . && rm -f .changeset/*.md && ln -s "${repository}node_modules"`,
    copy,
  );
  writeFileSync(
    join(copy, ".changeset/check.md"),
    '---\n"@toolrail/guard": patch\n---\n\nA fix.\n',
  );
  sh("node_modules/.bin/changeset version", copy);
  assert.equal(
    sh("git diff --name-only -- '*package.json'", copy),
    "packages/guard/package.json\n",
  );
}
