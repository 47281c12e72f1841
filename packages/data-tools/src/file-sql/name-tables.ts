import { parse } from "node:path";
import { ToolError } from "@toolrail/core";
import { foldCase } from "../sqlite/sql/tokens.ts";

/** SQLite would read such a table as one of its own. */
const RESERVED = /^sqlite_(?:(?:temp_)?(?:master|schema)|sequence|stat\d)$|\0/i;

interface NamedFile {
  path: string;
  table?: string | undefined;
}

/**
 * A table is called as its file is, less the folder and the extension. Where two files would share
 * that name, neither gets it: each is called by its whole path.
 */
export function nameTables(files: readonly NamedFile[]): string[] {
  const short = files.map(({ path, table }) => table ?? parse(path).name);
  const names = files.map(({ path, table }, at) =>
    isRepeated(short, at) ? (table ?? path) : (short[at] as string),
  );
  names.forEach((name, at) => {
    if (RESERVED.test(name)) throw badName(`SQLite allows no table to be called "${name}".`);
    if (isRepeated(names, at)) throw badName(`Two of \`files\` would be the table "${name}".`);
  });
  return names;
}

function isRepeated(names: readonly string[], at: number): boolean {
  const name = foldCase(names[at] as string);
  return names.some((other, index) => index !== at && foldCase(other) === name);
}

function badName(message: string): ToolError {
  return new ToolError({
    code: "INVALID_ARGUMENTS",
    message,
    suggestion: 'List each file once. To name its table, give it as {"path": …, "table": …}.',
  });
}
