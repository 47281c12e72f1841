import { getPath, type Path } from "@toolrail/object-path";
import type { InputArguments } from "../input/input-arguments.ts";

/** What to pick out of which data. */
export interface Query extends InputArguments {
  path: Path;
  default?: unknown;
  strict?: boolean | undefined;
}

/** Whether a document that lacks the path is a failure. If not, it gives `default`, or null. */
export function mustExist(query: Query): boolean {
  return query.strict !== false && query.default === undefined;
}

export function pick(value: unknown, query: Query): unknown {
  return getPath(value, query.path, { default: query.default, strict: query.strict });
}
