import { compileSteps, type Shortcut } from "./compile-steps.ts";
import type { Path } from "./parse-path.ts";
import { type Step, stepsOf } from "./steps.ts";

const MAX_PATHS = 1000;
const MAX_PATH_LENGTH = 1000;
/** By then, the lookups have cost about as much as compiling and optimising will. */
const USES_BEFORE_COMPILING = 10_000;

export interface PreparedPath {
  readonly steps: readonly Step[];
  shortcut: Shortcut | undefined;
  uses: number;
}

const cache = new Map<Path, PreparedPath>();

/** Parses a path string once, and compiles it once it has proved to be hot. */
export function preparePath(path: Path): PreparedPath {
  const prepared = cache.get(path) ?? add(path);
  if (prepared.uses < USES_BEFORE_COMPILING && ++prepared.uses === USES_BEFORE_COMPILING) {
    prepared.shortcut = compileSteps(prepared.steps);
  }
  return prepared;
}

function add(path: Path): PreparedPath {
  const prepared = { steps: stepsOf(path), shortcut: undefined, uses: 0 };
  // An array of segments is not kept, since its owner may change it.
  if (typeof path === "string" && path.length <= MAX_PATH_LENGTH) {
    if (cache.size === MAX_PATHS) cache.clear();
    cache.set(path, prepared);
  }
  return prepared;
}
