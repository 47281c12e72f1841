import { resolve } from "node:path";
import type { AnyTool } from "@toolrail/core";
import { PathValidator } from "../paths/path-validator.ts";
import { expandHome } from "../paths/real-path.ts";
import { checkOptions, type OptionTypes, POLICY_OPTIONS } from "../policy/check-options.ts";
import type { PolicyOptions } from "../policy/resolve-policy.ts";
import { stateFolders } from "./state-folder.ts";
import { withNotices } from "./with-notices.ts";

const DEFAULT_MAX_BYTES = 10 * 1024 * 1024;
const OPTIONS: OptionTypes<SandboxOptions> = {
  roots: "list",
  ...POLICY_OPTIONS,
  maxReadBytes: "limit",
  maxWriteBytes: "limit",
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
  /** The same tools, which now say when they have read a look-alike of the path that was given. */
  withNotices<Tool extends AnyTool>(tools: readonly Tool[]): Tool[];
}

/**
 * ```ts
 * const sandbox = createSandbox({ roots: ["."], deny: ["*.sqlite"] });
 * const realPath = sandbox.paths.validate("out/report.md", { access: "write" });
 * ```
 * What a group of tools shares: one path policy, the size limits and the state folder. A
 * factory of tools passes its `name` for messages, and the types of any options of its own.
 */
export function createSandbox(
  options: SandboxOptions = {},
  factory: { name: string; options?: OptionTypes } = { name: "createSandbox" },
): Sandbox {
  checkOptions(factory.name, options, { ...OPTIONS, ...factory.options });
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
    createBackup: options.createBackup ?? true,
    maxHistoryBytes: Math.floor(options.maxHistoryBytes ?? Number.POSITIVE_INFINITY),
    withNotices: (tools) => withNotices(paths, tools),
  };
}
