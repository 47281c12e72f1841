// Checks the manual against the built product: all pages, or those named. --write regenerates
// the tool reference.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { repository } from "../shell.ts";
import { checkErrorCodes } from "./check-error-codes.ts";
import { checkLinks } from "./check-links.ts";
import { checkTypes } from "./check-types.ts";
import { pages } from "./code-blocks.ts";
import { runShellExamples } from "./run-shell-examples.ts";
import { REFERENCE_PAGE, toolReference } from "./tool-reference.ts";

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { write: { type: "boolean" } },
});
const referencePath: string = join(repository, REFERENCE_PAGE);

if (values.write) {
  writeFileSync(referencePath, await toolReference());
} else {
  const chosen = positionals.length > 0 ? positionals : pages();
  const problems = [
    ...chosen.flatMap(checkLinks),
    ...chosen.flatMap(runShellExamples),
    ...checkTypes(chosen),
  ];
  if (positionals.length === 0) problems.push(...checkErrorCodes());
  if (
    chosen.includes(REFERENCE_PAGE) &&
    readFileSync(referencePath, "utf8") !== (await toolReference())
  ) {
    problems.push(`${REFERENCE_PAGE} is out of date. Run: pnpm docs:write`);
  }
  console.log(
    [...problems, `${chosen.length} pages checked, ${problems.length} problems.`].join("\n\n"),
  );
  process.exitCode = problems.length > 0 ? 1 : 0;
}
