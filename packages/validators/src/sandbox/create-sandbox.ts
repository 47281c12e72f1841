import { resolve } from "node:path";
import { invalidConfig, refuseMisnamed } from "../errors/invalid-config.ts";
import { PathValidator } from "../paths/path-validator.ts";
import { expandHome } from "../paths/real-path.ts";
import type { PolicyOptions } from "../policy/resolve-policy.ts";
import { stateFolders } from "./state-folder.ts";

const DEFAULT_MAX_BYTES = 10 * 1024 * 1024;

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
  readonly createBackup: boolean;
  readonly maxHistoryBytes: number;
}

/**
 * ```ts
 * const sandbox = createSandbox({ roots: ["."], deny: ["*.sqlite"] });
 * const realPath = sandbox.paths.validate("out/report.md", { access: "write" });
 * ```
 * What a group of tools shares: one path policy, the size limits and the state folder.
 */
export function createSandbox(options: SandboxOptions = {}): Sandbox {
  refuseMisnamed(options, "allowedDirs", "roots");
  const { roots, maxReadBytes, maxWriteBytes, createBackup, maxHistoryBytes, ...policy } = options;
  const stateDir = resolve(expandHome(stateFolders(options.stateDir)[0]));
  return {
    paths: new PathValidator({ ...policy, stateDir, allowedDirs: roots, allowAbsolute: true }),
    stateDir,
    maxReadBytes: byteLimit("maxReadBytes", maxReadBytes),
    maxWriteBytes: byteLimit("maxWriteBytes", maxWriteBytes),
    createBackup: createBackup ?? true,
    maxHistoryBytes: byteLimit("maxHistoryBytes", maxHistoryBytes ?? Number.POSITIVE_INFINITY),
  };
}

function byteLimit(option: string, limit = DEFAULT_MAX_BYTES): number {
  if (typeof limit === "number" && limit >= 1) return Math.floor(limit);
  throw invalidConfig(`${option} is ${limit}, not a size.`, "Give a positive number of bytes.");
}
