import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import { tempFolder } from "./temp-folder.ts";

const inRepository = (path) => fileURLToPath(new URL(`../${path}`, import.meta.url));
const uses = (path) => `import { value as other } from "${path}"; export const value = other;`;
const usesType = (path) =>
  `import type { Type as Other } from "${path}"; export type Type = Other;`;

test("the linter refuses each kind of circle and an import from a higher layer", () => {
  const cwd = tempFolder({
    ".dependency-cruiser.cjs": readFileSync(inRepository(".dependency-cruiser.cjs")),
    "tsconfig.json": "{}",
    "packages/core/src/files/a.ts": uses("./b.ts"),
    "packages/core/src/files/b.ts": uses("./a.ts"),
    "packages/core/src/allowed/a.ts": uses("./b.ts"),
    "packages/core/src/allowed/b.ts": usesType("./a.ts"),
    "packages/core/src/left/a.ts": usesType("../right/a.ts"),
    "packages/core/src/right/a.ts": usesType("../left/b.ts"),
    "packages/core/src/left/b.ts": "",
    "packages/core/src/outer/inner/a.ts": usesType("../a.ts"),
    "packages/core/src/outer/a.ts": usesType("../../../cli/src/a.ts"),
    "packages/cli/src/a.ts": "",
  });
  const depcruise = inRepository("node_modules/.bin/depcruise");
  const { status, stdout } = spawnSync(depcruise, ["packages"], { cwd, encoding: "utf8" });
  expect(status).toBeGreaterThan(0);
  expect(stdout).toMatch(/no-circle-of-files\S*: \S*files\/a/);
  expect(stdout).toMatch(/no-circle-of-folders\S*: \S*left/);
  expect(stdout).toMatch(/no-import-from-above\S*: \S*inner/);
  expect(stdout).toMatch(/layers-of-core\S*: \S*outer\/a/);
  expect(stdout).not.toContain("allowed");
});
