import { readdirSync } from "node:fs";
import { basename, dirname } from "node:path";
import { stateAt } from "./file-state.ts";

/** Whether two paths are spellings of one name, on a file system that ignores letter case. */
export function differOnlyInCase(one: string, other: string): boolean {
  return (
    one !== other && dirname(one) === dirname(other) && one.toLowerCase() === other.toLowerCase()
  );
}

/** Whether something is stored under this very spelling. Such a file system finds any other too. */
export function isSpelt(path: string): boolean {
  return stateAt(path) !== null && readdirSync(dirname(path)).includes(basename(path));
}
