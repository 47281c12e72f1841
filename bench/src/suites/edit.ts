import { rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Bench } from "../harness/bench.ts";
import {
  type McpServer,
  OFFICIAL_SERVER,
  officialServer,
  toolrailServer,
} from "../harness/mcp-servers.ts";
import type { Contender } from "../harness/measure.ts";
import { fileDigest } from "../harness/programs.ts";
import { formatBytes } from "../harness/sample-data.ts";
import { counterEdit, textWithCounter } from "../inputs/counter-text.ts";

export async function run(bench: Bench): Promise<void> {
  const root = bench.folder();
  const [ours, theirs] = await Promise.all([toolrailServer(root), officialServer(root)]);
  try {
    for (const size of [300_000, 5_000_000]) {
      const ascii = textWithCounter(size);
      const texts = { ASCII: ascii, "UTF-8 beyond ASCII": ascii.replaceAll('("node")', '("né→")') };
      for (const [kind, text] of Object.entries(texts)) {
        await bench.compare({
          feature: "edit_file",
          via: "MCP",
          input: `one line in ${formatBytes(size)} of ${kind}`,
          headline: kind === "ASCII",
          target: { speedup: { [OFFICIAL_SERVER]: 2 } },
          contenders: [
            editor("Toolrail", ours, join(root, "ours.ts"), text),
            editor(OFFICIAL_SERVER, theirs, join(root, "theirs.ts"), text),
          ],
        });
      }
    }
  } finally {
    await Promise.all([ours.close(), theirs.close()]);
  }
}

function editor(name: string, server: McpServer, path: string, text: string): Contender {
  rmSync(path, { force: true });
  writeFileSync(path, text);
  let round = 0;
  return {
    name,
    run: () => server.call("edit_file", { path, edits: [counterEdit(round++)] }),
    answer: () => fileDigest(path),
  };
}
