import { lstatSync } from "node:fs";
import { isAbsolute, relative, resolve, sep } from "node:path";
import { fileError } from "../errors/file-error.ts";
import { FileToolError, PathTraversalError } from "../errors/file-errors.ts";
import { likelyPath, URL_SCHEME } from "../errors/likely-path.ts";
import { findLookAlikes, isMissing, isUnmistakable, splitAtMissing } from "../paths/look-alikes.ts";
import { formProblem, isForeignShare } from "../paths/path-form.ts";
import {
  expandHome,
  type RealPath,
  realEntry,
  realPath,
  startAt,
  startsAtHome,
} from "../paths/real-path.ts";
import { checkOptions, type OptionTypes, POLICY_OPTIONS } from "../policy/check-options.ts";
import { type Access, type EntryKind, PathPolicy } from "../policy/path-policy.ts";
import { refusalError } from "../policy/refusal-error.ts";
import { type PolicyOptions, resolvePolicy, withSlashes } from "../policy/resolve-policy.ts";
import { defaultRoots, rootsFromEnvironment } from "./default-roots.ts";
import { junkNameError, lookAlikeError, lookAlikeNotice } from "./name-errors.ts";

const OPTIONS: OptionTypes<PathValidatorOptions> = {
  allowedDirs: "list",
  allowAbsolute: "boolean",
  ...POLICY_OPTIONS,
};
const MAX_LOOK_ALIKES_KEPT = 1000;

export interface PathValidatorOptions extends PolicyOptions {
  /** The roots. Default: `TOOLRAIL_ROOTS`, or the working directory and a private temp folder. */
  allowedDirs?: readonly string[] | undefined;
  /** Accepts absolute paths that lie inside a root. Default: false. */
  allowAbsolute?: boolean | undefined;
}

export interface ValidateOptions {
  /** Default: `read`. */
  access?: Access | undefined;
  /** With false, a link at the end of the path is itself the subject. Default: true. */
  followLink?: boolean | undefined;
  /** What the path will be if nothing is there yet. Only files have extensions. Default: `file`. */
  kind?: EntryKind | undefined;
  /** Takes a missing path at its word, as for a name that history holds. Default: false. */
  exact?: boolean | undefined;
  /** The real path that is being renamed to this one, and so may look like it. */
  renamedFrom?: string | undefined;
}

/**
 * ```ts
 * const paths = new PathValidator({ allowedDirs: ["./workspace"] });
 * paths.validate("notes/today.md"); // the real, absolute path
 * paths.isSafe("../secrets.txt"); // false
 * ```
 * Decides which paths may be used. It first looks at the disk when asked.
 */
export class PathValidator {
  readonly #options: PathValidatorOptions;
  readonly #cwd = process.cwd();
  readonly #lookAlikesRead = new Map<string, string>();
  #policy: PathPolicy | undefined;
  #policyKey: string | undefined;

  constructor(options: PathValidatorOptions = {}) {
    checkOptions("PathValidator", options, OPTIONS);
    const allowedDirs = options.allowedDirs ?? rootsFromEnvironment();
    // Where the working directory cannot be a root, relative paths must fail, not land elsewhere.
    const baseDir = options.baseDir ?? (allowedDirs ? undefined : this.#cwd);
    this.#options = { ...options, allowedDirs, baseDir };
  }

  /** The same rules for paths that are already real, as a walker's are. */
  get policy(): PathPolicy {
    this.#policy ??= new PathPolicy(
      resolvePolicy(this.#options.allowedDirs ?? defaultRoots(this.#cwd), this.#options, this.#cwd),
    );
    return this.#policy;
  }

  /** Equal for two validators only when they decide and display alike. */
  get policyKey(): string {
    this.#policyKey ??= JSON.stringify([this.policy.data, this.#options.allowAbsolute]);
    return this.#policyKey;
  }

  get roots(): readonly string[] {
    return this.policy.data.roots;
  }

  get baseDir(): string {
    return this.policy.data.baseDir;
  }

  /** For each path whose latest use was a read of its look-alike, the notice that says so. */
  get lookAlikesRead(): ReadonlyMap<string, string> {
    return this.#lookAlikesRead;
  }

  /**
   * The real, absolute path to use in place of `path`. Throws if it is not allowed. Where `path` is
   * missing, a read gets its only look-alike, and a write is refused if it has one or is a slip.
   */
  validate(path: string, options: ValidateOptions = {}): string {
    const real = this.#resolve(path, this.#toAbsolute(path), options);
    const isFinal = real.exists || options.exact;
    const used = isFinal ? real.path : this.#resolveMissing(path, real.path, options);
    if (used === real.path) this.#lookAlikesRead.delete(path);
    return used;
  }

  isSafe(path: string, options?: ValidateOptions): boolean {
    try {
      this.validate(path, options);
      return true;
    } catch (error) {
      if (error instanceof FileToolError) return false;
      throw error;
    }
  }

  /** How a real path appears in results. `validate` accepts it and gives the same path back. */
  display(realPath: string): string {
    const { baseDir } = this;
    if (realPath === baseDir) return ".";
    if (realPath[baseDir.length] === sep && realPath.startsWith(baseDir)) {
      const inner = withSlashes(realPath.slice(baseDir.length + 1));
      return startsAtHome(inner) ? `./${inner}` : inner;
    }
    return withSlashes(this.#options.allowAbsolute ? realPath : relative(baseDir, realPath));
  }

  #resolve(path: string, absolute: string, options: ValidateOptions): RealPath {
    const { access = "read", followLink = true, kind = "file" } = options;
    const { policy } = this;
    const real = followLink ? realPath(absolute) : realEntry(absolute);

    let refusal = policy.refusal(real.path, "file", access);
    if (refusal === "extension" && (kindOf(real.path) ?? kind) === "folder") refusal = undefined;
    if (!refusal && real.path !== absolute) {
      // A link named .env stands for a secret, whatever its target is called.
      const byName = policy.refusal(resolve(absolute), "folder", access);
      if (byName !== "outside" && byName !== "system") refusal = byName;
    }
    if (refusal) throw refusalError(refusal, path, policy.data);
    if (real.loops) throw fileError({ code: "ELOOP" }, path);
    return real;
  }

  /** What stands for a missing path: itself or, for a read, the only one that looks like it. */
  #resolveMissing(path: string, missing: string, options: ValidateOptions): string {
    const { access = "read", renamedFrom } = options;
    if (access === "write") refuseJunkName(path, missing);
    if (isUnmistakable(path)) return missing;
    const lookAlikes = findLookAlikes(missing, (entry, isLast) =>
      this.#readable(entry, isLast ? options : { kind: "folder" }),
    ).filter((found) => (access === "read" ? !isMissing(found) : found !== renamedFrom));
    const [first, second] = lookAlikes;
    if (first === undefined) return missing;
    if (access === "write" || second !== undefined) {
      throw lookAlikeError(
        path,
        lookAlikes.map((found) => this.display(found)),
        access,
      );
    }
    const read = this.#lookAlikesRead;
    if (read.size === MAX_LOOK_ALIKES_KEPT) read.delete(read.keys().next().value as string);
    read.set(path, lookAlikeNotice(path, this.display(first)));
    return first;
  }

  /** Undefined where the policy refuses, so that a denied look-alike is as good as absent. */
  #readable(entry: string, options: ValidateOptions): string | undefined {
    try {
      return this.#resolve(entry, entry, { ...options, access: "read" }).path;
    } catch (error) {
      if (error instanceof FileToolError) return undefined;
      throw error;
    }
  }

  #toAbsolute(path: string): string {
    const { data } = this.policy;
    const problem = formProblem(path, data.windows);
    if (problem) {
      throw new FileToolError({
        code: "INVALID_PATH",
        message: `${JSON.stringify(path.slice(0, 200))} is not a usable path: ${problem}.`,
        suggestion: 'Name a file or folder plainly, such as "src/index.ts" or ".".',
        path,
      });
    }
    const expanded = expandHome(path);
    if (!this.#options.allowAbsolute && isAbsolute(expanded)) {
      throw new PathTraversalError({
        message: `${path} is an absolute path, and only relative ones are accepted.`,
        suggestion: `Give a path relative to ${data.baseDir}, or set allowAbsolute.`,
        path,
      });
    }
    const absolute = startAt(data.baseDir, expanded);
    if (data.windows && isForeignShare(absolute, data.roots)) {
      throw refusalError("outside", path, data);
    }
    return absolute;
  }
}

/** Only the names that would be made are judged, since one that exists is always taken. */
function refuseJunkName(path: string, realPath: string): void {
  const likely = likelyPath(path);
  if (likely === path) return;
  const made = splitAtMissing(realPath)[1].join("/");
  const isJunk = URL_SCHEME.test(path) ? made !== "" : likelyPath(made) !== made;
  if (isJunk) throw junkNameError(path, likely);
}

function kindOf(path: string): EntryKind | undefined {
  try {
    return lstatSync(path).isDirectory() ? "folder" : "file";
  } catch {
    return undefined;
  }
}
