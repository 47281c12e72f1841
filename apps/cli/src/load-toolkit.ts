import { type AnyTool, createToolkit, type Middleware, type Toolkit } from "@toolrail/core";
import { commandRoots } from "@toolrail/validators";
import type { Settings } from "./toolkit/settings.ts";
import { loadTools, OWNER_SETS } from "./toolkit/tool-sets.ts";

/** The toolkit behind the command line, with as little loaded as `command` needs. */
export async function loadToolkit(
  settings: Settings,
  command: string | undefined,
  inputFolder?: string,
): Promise<Toolkit> {
  const isServer = command === "mcp" || command === "proxy";
  const servers = isServer || command === undefined ? await serverCommands(settings) : [];
  if (isServer) return createToolkit({ tools: servers });

  const { root, ...policy } = settings;
  const baseDir = process.cwd();
  const tools = (await loadTools(command, OWNER_SETS))({
    ...policy,
    baseDir,
    roots: [...(root ?? commandRoots(baseDir)), ...(inputFolder ? [inputFolder] : [])],
  });
  return createToolkit({ tools: [...tools, ...servers], middleware: [recordAsCommand] });
}

async function serverCommands(settings: Settings): Promise<AnyTool[]> {
  const { mcpCommand } = await import("./mcp/mcp-command.ts");
  const { proxyCommand } = await import("./mcp/proxy-command.ts");
  return [mcpCommand(settings), proxyCommand(settings)];
}

/** Lets `file.undo` and `file.history` find earlier commands' changes. Other readers load less. */
const recordAsCommand: Middleware = async (call, next) =>
  call.tool.effect === "read" && call.tool.name !== "file_history"
    ? next()
    : (await import("@toolrail/workspace/tools")).commandHistory(call, next);
