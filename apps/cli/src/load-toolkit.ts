import { createToolkit, type Middleware, type Toolkit } from "@toolrail/core";
import { commandRoots } from "@toolrail/validators";
import type { Settings } from "./settings.ts";
import { loadTools, OWNER_SETS } from "./tool-sets.ts";

/** The toolkit behind the command line, with as little loaded as `command` needs. */
export async function loadToolkit(
  settings: Settings,
  command: string | undefined,
  inputFolder?: string,
): Promise<Toolkit> {
  const offersMcp = command === "mcp" || command === undefined;
  const mcp = offersMcp ? [(await import("./mcp/mcp-command.ts")).mcpCommand(settings)] : [];
  if (command === "mcp") return createToolkit({ tools: mcp });

  const { root, ...policy } = settings;
  const baseDir = process.cwd();
  const tools = (await loadTools(command, OWNER_SETS))({
    ...policy,
    baseDir,
    roots: [...(root ?? commandRoots(baseDir)), ...(inputFolder ? [inputFolder] : [])],
  });
  return createToolkit({ tools: [...tools, ...mcp], middleware: [recordAsCommand] });
}

/** Lets `file.undo` and `file.history` find earlier commands' changes. Other readers load less. */
const recordAsCommand: Middleware = async (call, next) =>
  call.tool.effect === "read" && call.tool.name !== "file_history"
    ? next()
    : (await import("@toolrail/workspace/tools")).commandHistory(call, next);
