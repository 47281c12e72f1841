import { isSystemPath } from "@toolrail/core";
import { globMatcher, type PathMatcher } from "./glob-matcher.ts";
import { isInGitFolder, isSecretPath } from "./protected-paths.ts";

export type Access = "read" | "write";
export type EntryKind = "file" | "folder";

/** A whole policy as plain data, so that it can be sent to a worker. Its paths are real. */
export interface PolicyData {
  readonly windows: boolean;
  readonly roots: readonly string[];
  readonly baseDir: string;
  readonly stateDirs: readonly string[];
  readonly allow: readonly string[];
  readonly deny: readonly string[];
  readonly readOnly: boolean | readonly string[];
  /** In lower case, each with its dot. */
  readonly allowedExtensions: readonly string[] | undefined;
  readonly blockedExtensions: readonly string[];
}

export type Refusal =
  "outside" | "system" | "secret" | "git" | "state" | "deny" | "readOnly" | "extension";

/**
 * ```ts
 * const policy = new PathPolicy(workerData.policy); // from paths.policy.data
 * const visible = names.filter((name) => policy.permits(`${realFolder}/${name}`));
 * ```
 * Decides on paths that are already real, without a system call.
 */
export class PathPolicy {
  readonly data: PolicyData;
  readonly #rootPrefixes: readonly string[];
  readonly #statePrefixes: readonly string[];
  readonly #allowed: PathMatcher;
  readonly #denied: PathMatcher;
  readonly #readOnly: PathMatcher;

  constructor(data: PolicyData) {
    const { roots, baseDir, stateDirs, allow, deny, readOnly } = data;
    const toPrefix = (folder: string): string => this.#comparable(folder).replace(/\/?$/, "/");
    this.data = data;
    this.#rootPrefixes = roots.map(toPrefix);
    this.#statePrefixes = stateDirs.map(toPrefix);
    const globStarts = [...new Set([...roots, baseDir])].map(toPrefix);
    this.#allowed = globMatcher(allow, globStarts);
    this.#denied = globMatcher(deny, globStarts);
    this.#readOnly =
      typeof readOnly === "boolean" ? () => readOnly : globMatcher(readOnly, globStarts);
  }

  permits(realPath: string, kind: EntryKind = "file", access: Access = "read"): boolean {
    return this.refusal(realPath, kind, access) === undefined;
  }

  /** Why a path is refused, if it is. */
  refusal(realPath: string, kind: EntryKind, access: Access): Refusal | undefined {
    const path = this.#comparable(realPath);
    if (!isWithinAny(path, this.#rootPrefixes)) return "outside";
    if (isSystemPath(path, this.data.windows)) return "system";
    if (this.#denied(path)) return "deny";
    const protection = this.#protection(path);
    if (protection && !this.#allowed(path)) return protection;
    if (access === "write" && this.#readOnly(path)) return "readOnly";
    if (kind === "file" && !this.#hasPermittedExtension(path)) return "extension";
    return undefined;
  }

  #protection(path: string): Refusal | undefined {
    if (isWithinAny(path, this.#statePrefixes)) return "state";
    if (isSecretPath(path)) return "secret";
    return isInGitFolder(path) ? "git" : undefined;
  }

  #hasPermittedExtension(path: string): boolean {
    const { allowedExtensions, blockedExtensions } = this.data;
    if (!allowedExtensions && blockedExtensions.length === 0) return true;
    const name = path.slice(path.lastIndexOf("/") + 1).toLowerCase();
    const fits = (extension: string): boolean =>
      extension === "" ? !name.includes(".", 1) : name.endsWith(extension);
    return !blockedExtensions.some(fits) && (allowedExtensions?.some(fits) ?? true);
  }

  #comparable(path: string): string {
    return this.data.windows ? path.replaceAll("\\", "/").toLowerCase() : path;
  }
}

function isWithinAny(path: string, prefixes: readonly string[]): boolean {
  for (const prefix of prefixes) {
    if (path.length + 1 === prefix.length ? prefix.startsWith(path) : path.startsWith(prefix)) {
      return true;
    }
  }
  return false;
}
