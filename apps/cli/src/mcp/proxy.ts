import { acceptPinned, proxyMcp } from "@toolrail/adapters/proxy";
import { CacheManager } from "@toolrail/cache";
import { ToolError } from "@toolrail/core";
import { openGuard } from "../guard/open-guard.ts";
import type { Settings } from "../toolkit/settings.ts";
import type { ProxyArguments } from "./proxy-command.ts";
import { announce, httpOptions } from "./serving-flags.ts";

/** Runs until the client hangs up, the server is gone, or `signal` aborts. */
export async function proxy(
  args: ProxyArguments,
  settings: Settings,
  signal: AbortSignal,
): Promise<string | undefined> {
  refuseSandboxFlags(settings);
  const { command, url, replay, tools, pin, record, accept } = args;
  if (accept) {
    if (pin) return (await acceptPinned(pin, accept)).trimEnd();
    throw usageError("`accept` works only with `pin`.", "Name the pin file.");
  }

  if (replay && (args.rules ?? args.redis)) {
    throw usageError(
      "`replay` gives what was recorded, so no rule would apply.",
      "Leave them out.",
    );
  }
  const opened = replay
    ? undefined
    : await openGuard(args, { stateDir: settings.stateDir, foreignTools: true });
  // The token is for the proxy's clients, and not for its server.
  const { TOOLRAIL_TOKEN: _, ...env } = process.env;
  const running = await proxyMcp({
    command,
    env: command && env,
    url,
    headers:
      args.header &&
      Object.fromEntries(args.header.map((line) => splitAt(line, line.indexOf(":")))),
    replay,
    tools,
    pin,
    record,
    guard: opened?.guard,
    idleSeconds: opened?.idleSeconds,
    // `npx some-server` serves another project in each folder.
    scope: opened?.scopeFor(command ? [process.cwd(), ...command] : [url ?? ""]),
    http: httpOptions(args),
    ...(args.cache && { cache: new CacheManager(), cacheSeconds: secondsByTool(args.cache) }),
  });
  announce(running);
  signal.addEventListener("abort", running.close);
  if (signal.aborted) void running.close();
  const failure = await running.closed;
  await opened?.guard.close();
  if (failure) throw failure;
  return undefined;
}

/** Whoever gives `--read-only` must not believe that it holds for another server's tools. */
function refuseSandboxFlags({ stateDir: _, createBackup, ...sandbox }: Settings): void {
  const given = Object.entries(sandbox).find(([, value]) => value !== undefined)?.[0];
  if (given === undefined && createBackup) return;
  throw usageError(
    `\`${given ?? "createBackup"}\` is for Toolrail's own tools. It cannot confine another server.`,
    "Use `tools` or `rules`.",
  );
}

function secondsByTool(entries: string[]): Record<string, number> {
  const pairs = entries.map((entry) => splitAt(entry, entry.lastIndexOf("=")));
  return Object.fromEntries(pairs.map(([tool, seconds]) => [tool, Number(seconds)]));
}

function splitAt(text: string, separator: number): [string, string] {
  return [text.slice(0, separator).trim(), text.slice(separator + 1).trim()];
}

function usageError(message: string, suggestion: string): ToolError {
  return new ToolError({ code: "INVALID_ARGUMENTS", message, suggestion });
}
