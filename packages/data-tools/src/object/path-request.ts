import { getPath, type Path } from "@toolrail/object-path";
import type { DataArguments } from "../input/with-input.ts";

/** What to pick out of which data. */
export interface PathRequest extends DataArguments {
  path: Path;
  default?: unknown;
  strict?: boolean | undefined;
}

/** Whether a document that lacks the path is a failure. If not, it gives `default`, or null. */
export function mustExist(request: PathRequest): boolean {
  return request.strict !== false && request.default === undefined;
}

export function pick(value: unknown, request: PathRequest): unknown {
  return getPath(value, request.path, { default: request.default, strict: request.strict });
}
