import { existsSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { repository } from "../shell.ts";

/** The page's links to files or headings that do not exist. */
export function checkLinks(page: string): string[] {
  const prose = readFileSync(join(repository, page), "utf8").replace(
    /```[\s\S]*?```|`[^`\n]*`/g,
    "",
  );
  return Array.from(prose.matchAll(/\]\((?!https?:)([^)#]*)(?:#([^)]*))?\)/g))
    .filter(([, file, anchor]) => {
      const target = join(repository, file ? join(dirname(page), file) : page);
      return !existsSync(target) || (anchor !== undefined && !anchorsOf(target).includes(anchor));
    })
    .map(([link]) => `${page}: broken link ${link.slice(1)}`);
}

function anchorsOf(path: string): string[] {
  return Array.from(readFileSync(path, "utf8").matchAll(/^#+ (.*)$/gm), ([, heading = ""]) =>
    heading
      .toLowerCase()
      .replace(/[^\w -]/g, "")
      .replaceAll(" ", "-"),
  );
}
