import { statSync } from "node:fs";
import { isAbsolute, resolve, sep } from "node:path";
import { isSystemPath } from "@toolrail/core";
import { withFileErrors } from "../errors/file-error.ts";
import { invalidConfig } from "../errors/invalid-config.ts";
import { expandHome, realPath } from "../paths/real-path.ts";
import { stateFolders } from "../paths/state-folder.ts";
import type { PolicyData } from "./path-policy.ts";

const WINDOWS = sep === "\\";

export interface PolicyOptions {
  /** Where relative paths start, and what result paths are relative to. Default: the first root. */
  baseDir?: string | undefined;
  /** Globs that lift the built-in denial of secrets, `.git` and Toolrail's state. */
  allow?: readonly string[] | undefined;
  /** Globs that no tool may touch. They win over `allow`. */
  deny?: readonly string[] | undefined;
  /** Refuses every change, or changes to what these globs match. */
  readOnly?: boolean | readonly string[] | undefined;
  /** The only extensions that files may have. `""` stands for none. */
  allowedExtensions?: readonly string[] | undefined;
  blockedExtensions?: readonly string[] | undefined;
  /** Where backups and locks are kept. Default: `TOOLRAIL_STATE_DIR`, or the platform's place. */
  stateDir?: string | undefined;
}

/** Checks the roots and globs, and makes their paths real. Relative ones start at `cwd`. */
export function resolvePolicy(
  namedRoots: readonly string[],
  options: PolicyOptions,
  cwd: string,
): PolicyData {
  const { baseDir, allow = [], deny = [], readOnly = false, stateDir } = options;
  const toReal = (path: string): string => realPath(resolve(cwd, expandHome(path))).path;
  const roots = [...new Set(namedRoots.map((root) => checkRoot(root, toReal(root))))];
  return {
    windows: WINDOWS,
    roots,
    baseDir: baseDir === undefined ? (roots[0] ?? cwd) : toReal(baseDir),
    stateDirs: stateFolders(stateDir).map(toReal),
    allow: allow.flatMap(globForms),
    deny: deny.flatMap(globForms),
    readOnly: typeof readOnly === "boolean" ? readOnly : readOnly.flatMap(globForms),
    allowedExtensions: options.allowedExtensions?.map(toExtension),
    blockedExtensions: (options.blockedExtensions ?? []).map(toExtension),
  };
}

export function isSystemFolder(realFolder: string): boolean {
  return isSystemPath(withSlashes(realFolder), WINDOWS);
}

export function withSlashes(path: string): string {
  return WINDOWS ? path.replaceAll("\\", "/") : path;
}

function checkRoot(named: string, root: string): string {
  if (named === "") throw invalidConfig("A root is an empty string.", "Name a folder.");
  if (isSystemFolder(root)) {
    throw invalidConfig(
      `${named} is a system folder, which cannot be a root.`,
      "Name the folder of a project instead.",
    );
  }
  const stats = withFileErrors(named, () => statSync(root, { throwIfNoEntry: false }));
  if (stats?.isDirectory()) return root;
  throw invalidConfig(`The root ${named} is not an existing folder.`, "Check it, or create it.");
}

/** Decisions are made on real paths, so an absolute glob also gets its real form. */
function globForms(given: string): string[] {
  if (/^(?:!|\.?\/?$|\.\.\/)/.test(given)) {
    throw invalidConfig(
      `${JSON.stringify(given)} cannot be a glob of the sandbox.`,
      'Name what it covers inside a root, without "!" or "..": "*.log", "build/**" or "**".',
    );
  }
  const glob = withSlashes(expandHome(given));
  if (!isAbsolute(glob)) return [glob];
  const fixed = glob.replace(/\/[^/]*[*?[{(].*/s, "");
  const real = withSlashes(realPath(fixed).path).replace(/[*?[\]{}()]/g, "\\$&");
  return fixed === "" ? [glob] : [...new Set([glob, real + glob.slice(fixed.length)])];
}

function toExtension(given: string): string {
  return given === "" ? "" : given.toLowerCase().replace(/^\*?\.?/, ".");
}
