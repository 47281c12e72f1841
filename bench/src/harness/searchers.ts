import { fork } from "node:child_process";
import { once } from "node:events";
import { toolrailServer } from "./mcp-servers.ts";
import { childEnvironment, peakMemoryMbOf } from "./programs.ts";

/** A Toolrail process that searches one tree. */
export interface Searcher {
  search(args: object): Promise<{ text: string; timeMs: number }>;
  peakMemoryMb(): number;
  close(): unknown;
}

export async function startSearcher(via: "library" | "MCP", root: string): Promise<Searcher> {
  if (via === "MCP") {
    const { call, peakMemoryMb, close } = await toolrailServer(root);
    const search = async (args: object): ReturnType<Searcher["search"]> => {
      const started = performance.now();
      const text = await call("search_files", args);
      return { text, timeMs: performance.now() - started };
    };
    return { search, peakMemoryMb, close };
  }

  const entry = new URL("search-caller.js", import.meta.url);
  const child = fork(entry, { cwd: root, env: childEnvironment(), execArgv: [] });
  await once(child, "message");
  return {
    async search(args) {
      child.send(args);
      return (await once(child, "message"))[0];
    },
    peakMemoryMb: () => peakMemoryMbOf(child.pid),
    close: () => child.kill(),
  };
}
