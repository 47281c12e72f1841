import { readFileSync } from "node:fs";
import { join } from "node:path";
import { repository, sh } from "../shell.ts";

const PAGE = "docs/errors.md";

/** Codes that the source throws but the page does not explain, and the other way round. */
export function checkErrorCodes(): string[] {
  const files = sh(
    "git ls-files 'packages/*/src/*.ts' 'apps/cli/src/*.ts' ':!*.test*.ts'",
    repository,
  );
  const source = files
    .trim()
    .split("\n")
    .map((file) => readFileSync(join(repository, file), "utf8").replace(/^ \*.*$/gm, ""))
    .join("\n");
  const page = readFileSync(join(repository, PAGE), "utf8");
  const documented = Array.from(page.matchAll(/^\| `([A-Z_]+)`/gm), ([, code = ""]) => code);
  const thrown = new Set(
    Array.from(
      source.matchAll(/\bcode: "([A-Z_]+)",(?=[^;]*suggestion)/g),
      ([, code = ""]) => code,
    ),
  );
  return [
    ...[...thrown]
      .filter((code) => !documented.includes(code))
      .map((code) => `${PAGE} lacks ${code}`),
    ...documented
      .filter((code) => !source.includes(`"${code}"`))
      .map((code) => `${PAGE}: nothing throws ${code}`),
  ];
}
