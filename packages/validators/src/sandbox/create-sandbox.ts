import { resolve } from "node:path";
import { expandHome } from "../paths/real-path.ts";
import { stateFolders } from "../paths/state-folder.ts";
import { checkOptions, type OptionTypes, POLICY_OPTIONS } from "../policy/check-options.ts";
import type { PolicyOptions } from "../policy/resolve-policy.ts";
import { PathValidator } from "./path-validator.ts";

const DEFAULT_MAX_BYTES = 10 * 1024 * 1024;
const OPTIONS: OptionTypes<SandboxOptions> = {
  roots: "list",
  ...POLICY_OPTIONS,
  maxReadBytes: "limit",
  maxWriteBytes: "limit",
  maxArchiveBytes: "limit",
  maxArchiveEntries: "limit",
  createBackup: "boolean",
  maxHistoryBytes: "limit",
};

export interface SandboxOptions extends PolicyOptions {
  /**
   * The folders that tools may reach; an empty list allows nothing. Default: `TOOLRAIL_ROOTS`, or
   * the working directory and a private temp folder.
   */
  roots?: readonly string[] | undefined;
  /** The most that a tool reads into memory. Default: 10 MB. */
  maxReadBytes?: number | undefined;
  /** The most that a tool writes from memory. Default: 10 MB. */
  maxWriteBytes?: number | undefined;
  /** The most that an archive may unpack to. Default: 10 GB. */
  maxArchiveBytes?: number | undefined;
  /** Default: 200,000. */
  maxArchiveEntries?: number | undefined;
  /** With false, no old content is kept, so replacing and deleting cannot be undone. */
  createBackup?: boolean | undefined;
  /** The most that history may take up before its oldest changes go. Default: no cap. */
  maxHistoryBytes?: number | undefined;
}

export interface Sandbox {
  readonly paths: PathValidator;
  /** Absolute. It may not exist yet. */
  readonly stateDir: string;
  readonly maxReadBytes: number;
  readonly maxWriteBytes: number;
  readonly maxArchiveBytes: number;
  readonly maxArchiveEntries: number;
  readonly createBackup: boolean;
  readonly maxHistoryBytes: number;
}

/**
 * ```ts
 * const sandbox = createSandbox({ roots: ["."], deny: ["*.sqlite"] });
 * const realPath = sandbox.paths.validate("out/report.md", { access: "write" });
 * ```
 * One path policy, the size limits and the state folder. Errors in the options name `caller`.
 */
export function createSandbox(options: SandboxOptions = {}, caller = "createSandbox"): Sandbox {
  checkOptions(caller, options, OPTIONS);
  const stateDir = resolve(expandHome(stateFolders(options.stateDir)[0]));
  const policy = Object.keys(POLICY_OPTIONS).map((name) => [name, Reflect.get(options, name)]);
  const paths = new PathValidator({
    ...Object.fromEntries(policy),
    stateDir,
    allowedDirs: options.roots,
    allowAbsolute: true,
  });
  return {
    paths,
    stateDir,
    maxReadBytes: Math.floor(options.maxReadBytes ?? DEFAULT_MAX_BYTES),
    maxWriteBytes: Math.floor(options.maxWriteBytes ?? DEFAULT_MAX_BYTES),
    maxArchiveBytes: options.maxArchiveBytes ?? 10_000_000_000,
    maxArchiveEntries: options.maxArchiveEntries ?? 200_000,
    createBackup: options.createBackup ?? true,
    maxHistoryBytes: Math.floor(options.maxHistoryBytes ?? Number.POSITIVE_INFINITY),
  };
}
