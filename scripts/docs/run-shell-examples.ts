import { readFileSync, symlinkSync } from "node:fs";
import { delimiter, join } from "node:path";
import { repository, scratchFolder, sh } from "../shell.ts";
import { codeBlocks } from "./code-blocks.ts";

/**
 * Runs a page's `sh` blocks in order, in one empty folder. A comment line `#> text` in a block
 * states output that the block must print. Gives the problems found.
 */
export function runShellExamples(page: string): string[] {
  const folder = scratchFolder();
  const env = {
    PATH: binFolder() + delimiter + process.env.PATH,
    TOOLRAIL_STATE_DIR: scratchFolder(),
  };
  return codeBlocks(page)
    .filter(({ info }) => info === "sh")
    .flatMap(({ line, code }) => {
      try {
        const output = sh(code, folder, env);
        return Array.from(code.matchAll(/^\s*#> ?(.*)$/gm), ([, expected = ""]) => expected)
          .filter((expected) => !output.includes(expected))
          .map((expected) => `${page}:${line}: expected "${expected}" in:\n${output}`);
      } catch (error) {
        return `${page}:${line}: ${String(error)}`;
      }
    });
}

function binFolder(): string {
  const folder = scratchFolder();
  const { bin } = JSON.parse(readFileSync(join(repository, "package.json"), "utf8"));
  for (const [name, path] of Object.entries<string>({ ...bin, speak: "apps/demo/dist/speak.js" })) {
    symlinkSync(join(repository, path), join(folder, name));
  }
  return folder;
}
