import {
  inputJsonSchema,
  type OptionNames,
  refuseUnknownOptions,
  type Toolkit,
} from "@toolrail/core";
import type * as z from "zod";
import { type Flag, flagsOf } from "./flag.ts";
import { standardFlags } from "./standard-flags.ts";
import { usageError } from "./usage-error.ts";

export interface CliOptions {
  /** What users type to start the program. */
  name: string;
  version?: string;
  /** The first line of the help. */
  description?: string;
  /** Other executables that start this program, each named after a command. For completion. */
  bins?: readonly string[];
  /** Default: the process's own arguments. */
  argv?: readonly string[];
  /** Handed to the tools. */
  deps?: unknown;
}

/** A toolkit that depends on flags of its own, or that loads each command's code on demand. */
export interface ToolkitLoader<Settings> {
  /** These become flags of every command. All must be optional. */
  settings: z.ZodObject & z.ZodType<Settings>;
  /** By command, the arguments that name a file to read. These take `<(…)` and /dev/stdin too. */
  inputFiles?: Readonly<Record<string, readonly string[]>>;
  /**
   * `command` is what the user typed, such as `file.read` or `file`; without one, load all.
   * `inputFolder` holds copies of piped `inputFiles`, so the tools must be able to read it.
   */
  load(
    settings: Settings,
    command: string | undefined,
    inputFolder?: string,
  ): Toolkit | Promise<Toolkit>;
}

const OPTION_NAMES: OptionNames<CliOptions> = {
  name: true,
  version: true,
  description: true,
  bins: true,
  argv: true,
  deps: true,
};

/** What all commands share. */
export class Program {
  readonly flags: Flag[];
  /** The toolkit that was loaded last. */
  toolkit: Toolkit | undefined;
  readonly #source: Toolkit | ToolkitLoader<unknown>;

  constructor(
    source: Toolkit | ToolkitLoader<unknown>,
    readonly options: CliOptions,
  ) {
    refuseUnknownOptions("runCli", options, OPTION_NAMES);
    this.#source = source;
    const settings = "load" in source ? inputJsonSchema({ input: source.settings }) : {};
    this.flags = [...flagsOf(settings, "settings"), ...standardFlags];
  }

  /** A toolkit of one tool is a command itself, as `speak` is. */
  get isSingleCommand(): boolean {
    return "tools" in this.#source && this.#source.tools.length === 1;
  }

  inputFilesOf(command: string): readonly string[] {
    return ("load" in this.#source && this.#source.inputFiles?.[command]) || [];
  }

  async load(
    command: string | undefined,
    given: object = {},
    inputFolder?: string,
  ): Promise<Toolkit> {
    const source = this.#source;
    this.toolkit =
      "load" in source
        ? await source.load(parseSettings(source, given), command, inputFolder)
        : source;
    return this.toolkit;
  }
}

function parseSettings({ settings }: ToolkitLoader<unknown>, given: object): unknown {
  const { data, error } = settings.safeParse(given, { jitless: true });
  if (!error) return data;
  const problems = error.issues.map(({ path, message }) => `\`${String(path[0])}\`: ${message}.`);
  throw usageError(problems.join(" "));
}
