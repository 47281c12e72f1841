import { readFileSync } from "node:fs";
import { join } from "node:path";
import { repository, sh } from "../shell.ts";

export interface CodeBlock {
  page: string;
  line: number;
  /** What follows the opening fence: `sh`, `sh no-run`, `ts`. */
  info: string;
  code: string;
}

/** Every Markdown page of the manual, relative to the repository. */
export function pages(): string[] {
  return sh(
    "ls README.md docs/{,internals/}*.md {packages,apps}/*/README.md bench/README.md",
    repository,
  )
    .trim()
    .split("\n");
}

export function codeBlocks(page: string): CodeBlock[] {
  const text = readFileSync(join(repository, page), "utf8");
  return Array.from(
    text.matchAll(/^```(.*)\n([\s\S]*?)^```$/gm),
    ({ 1: info = "", 2: code = "", index }) => ({
      page,
      line: text.slice(0, index).split("\n").length,
      info,
      code,
    }),
  );
}
