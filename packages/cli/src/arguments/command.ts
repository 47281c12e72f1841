import { type AnyTool, inputJsonSchema } from "@toolrail/core";
import { type Flag, flagsOf } from "./flag.ts";

/** A tool as the command line sees it. */
export interface Command {
  tool: AnyTool;
  name: string;
  /** The tool's own, then those of all commands. */
  flags: Flag[];
  positionals: Flag[];
}

export function commandName(tool: AnyTool): string {
  return tool.command?.name ?? tool.name;
}

export function commandOf(tool: AnyTool, sharedFlags: readonly Flag[]): Command {
  const own = flagsOf(inputJsonSchema(tool), "args").map(
    (flag): Flag =>
      tool.command?.verbatim?.includes(flag.field)
        ? { ...flag, schema: { ...flag.schema, type: "string" } }
        : flag,
  );
  const shared = sharedFlags.filter(({ name }) => !own.some((flag) => flag.name === name));
  const positionals = (tool.command?.positionals ?? []).flatMap((field) =>
    own.filter((flag) => flag.field === field),
  );
  return { tool, name: commandName(tool), flags: [...own, ...shared], positionals };
}
