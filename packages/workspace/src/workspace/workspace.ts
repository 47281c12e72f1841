import type { ByteSource, ToolContext } from "@toolrail/core";
import type { Sandbox, SandboxOptions } from "@toolrail/validators";
import type { Runs } from "../runs/runs.ts";
import type { PlannedFiles } from "./planned-files.ts";

export type WorkspaceOptions = SandboxOptions;

/** A sandbox with its locks, changes and history. Give the same one to all your tools. */
export interface Workspace extends Sandbox {
  /**
   * ```ts
   * execute: ({ text }, context) => workspace.writeFile("notes.md", text, context),
   * ```
   * Creates or replaces a file: locked, atomic, backed up. With a tool's `context` the change joins
   * its run, so that `undo` reverts it. Text keeps the file's encoding and line endings.
   */
  writeFile(
    path: string,
    content: ByteSource,
    context?: ToolContext,
    options?: ChangeOptions,
  ): Promise<WriteFileResult>;

  /**
   * ```ts
   * await workspace.change(["count.txt"], async (files) => {
   *   await files.write("count.txt", `${Number(await files.readText("count.txt")) + 1}`);
   * }, context);
   * ```
   * Locks `paths` and all below them, and runs `plan`. What it plans lands whole, or not at all if
   * it throws. It may be run more than once, so it should do nothing besides.
   */
  change<Value>(
    paths: readonly string[],
    plan: (files: PlannedFiles) => Value | Promise<Value>,
    context?: ToolContext,
    options?: ChangeOptions,
  ): Promise<ChangeResult<Value>>;

  readonly runs: Runs;
}

export interface ChangeOptions {
  /** The SHA-256 that the first path must have, as `read_file` gives it. */
  expectedHash?: string | undefined;
  /** Makes every check, and changes nothing. */
  dryRun?: boolean | undefined;
}

export interface ChangeResult<Value> {
  /** False if the files were already so, and in a dry run. */
  changed: boolean;
  /** What the plan returned. */
  value: Value;
}

export interface WriteFileResult {
  path: string;
  changed: boolean;
  /** For the next `expectedHash`. A stream over 16 MB has none. */
  hash: string | undefined;
}
