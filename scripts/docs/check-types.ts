import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import ts from "typescript";
import { repository } from "../shell.ts";
import { type CodeBlock, codeBlocks } from "./code-blocks.ts";

// The demo depends on every package, so from there they resolve to their built declarations.
const folder: string = join(repository, "apps/demo/node_modules/.doc-examples");

/** Type-checks each `ts` block as a module of its own. Gives the problems found. */
export function checkTypes(pages: string[]): string[] {
  const blocks = pages.flatMap(codeBlocks).filter(({ info }) => info === "ts");
  const files = new Map<string, CodeBlock>(
    blocks.map((block, index) => [join(folder, `${index}.mts`), block]),
  );
  mkdirSync(folder, { recursive: true });
  try {
    for (const [path, { code }] of files) writeFileSync(path, code);
    const program = ts.createProgram([...files.keys()], {
      strict: true,
      noEmit: true,
      skipLibCheck: true,
      target: ts.ScriptTarget.ES2023,
      module: ts.ModuleKind.NodeNext,
      types: ["node"],
      typeRoots: [join(repository, "node_modules/@types")],
    });
    return ts.getPreEmitDiagnostics(program).map(({ file, start = 0, messageText }) => {
      const block = files.get(file?.fileName ?? "");
      const line = (block?.line ?? 0) + 1 + (file?.getLineAndCharacterOfPosition(start).line ?? 0);
      return `${block?.page ?? file?.fileName}:${line}: ${ts.flattenDiagnosticMessageText(messageText, "\n")}`;
    });
  } finally {
    rmSync(folder, { recursive: true });
  }
}
