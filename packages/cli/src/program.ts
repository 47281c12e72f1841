import { inputJsonSchema, type Toolkit } from "@toolrail/core";
import type * as z from "zod";
import { type Flag, flagsOf } from "./arguments/flag.ts";
import { standardFlags } from "./arguments/standard-flags.ts";
import { usageError } from "./arguments/usage-error.ts";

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
  /** `command` is what the user typed, such as `file.read` or `file`; without one, load all. */
  load(settings: Settings, command: string | undefined): Toolkit | Promise<Toolkit>;
}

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
    this.#source = source;
    const settings = "load" in source ? inputJsonSchema({ input: source.settings }) : {};
    this.flags = [...flagsOf(settings, "settings"), ...standardFlags];
  }

  /** A toolkit of one tool is a command itself, as `speak` is. */
  get isSingleCommand(): boolean {
    return "tools" in this.#source && this.#source.tools.length === 1;
  }

  async load(command: string | undefined, given: object = {}): Promise<Toolkit> {
    const source = this.#source;
    this.toolkit =
      "load" in source ? await source.load(parseSettings(source, given), command) : source;
    return this.toolkit;
  }
}

function parseSettings({ settings }: ToolkitLoader<unknown>, given: object): unknown {
  const { data, error } = settings.safeParse(given, { jitless: true });
  if (!error) return data;
  const problems = error.issues.map(({ path, message }) => `\`${String(path[0])}\`: ${message}.`);
  throw usageError(problems.join(" "));
}
