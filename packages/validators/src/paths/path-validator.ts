import { lstatSync } from "node:fs";
import { isAbsolute, relative, resolve, sep } from "node:path";
import { fileError } from "../errors/file-error.ts";
import { FileToolError, PathTraversalError } from "../errors/file-errors.ts";
import { refuseMisnamed } from "../errors/invalid-config.ts";
import { type Access, type EntryKind, PathPolicy } from "../policy/path-policy.ts";
import { refusalError } from "../policy/refusal-error.ts";
import { type PolicyOptions, resolvePolicy, withSlashes } from "../policy/resolve-policy.ts";
import { defaultRoots, rootsFromEnvironment } from "../sandbox/default-roots.ts";
import { formProblem, isForeignShare } from "./path-form.ts";
import { expandHome, realEntry, realPath, startAt, startsAtHome } from "./real-path.ts";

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
}

/**
 * ```ts
 * const paths = new PathValidator({ allowedDirs: ["./workspace"] });
 * paths.validate("notes/today.md"); // the real, absolute path
 * paths.isSafe("../secrets.txt"); // false
 * ```
 * Decides which paths may be used. It first looks at the disk, and at its options, when asked.
 */
export class PathValidator {
  readonly #options: PathValidatorOptions;
  readonly #cwd = process.cwd();
  #policy: PathPolicy | undefined;
  #policyKey: string | undefined;

  constructor(options: PathValidatorOptions = {}) {
    refuseMisnamed(options, "roots", "allowedDirs");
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

  /** The real, absolute path to use in place of `path`. Throws if it is not allowed. */
  validate(path: string, options: ValidateOptions = {}): string {
    const { access = "read", followLink = true, kind = "file" } = options;
    const { policy } = this;
    const absolute = this.#toAbsolute(path);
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
    return real.path;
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

function kindOf(path: string): EntryKind | undefined {
  try {
    return lstatSync(path).isDirectory() ? "folder" : "file";
  } catch {
    return undefined;
  }
}
