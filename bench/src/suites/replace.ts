import { execSync } from "node:child_process";
import { appendFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import type { Bench, Subject } from "../harness/bench.ts";
import { toolrailServer } from "../harness/mcp-servers.ts";
import type { Contender } from "../harness/measure.ts";
import { peerProgram, shell } from "../harness/programs.ts";
import { writeSourceFolder } from "../inputs/source-folder.ts";

const PEER = "rg, sed and sync";
const ARGS = { pattern: "oldName", replacement: "betterName", wholeWord: true };

export async function run(bench: Bench): Promise<void> {
  for (const via of ["MCP", "CLI"] as const) await rename(bench, via, 1000);
}

async function rename(bench: Bench, via: "MCP" | "CLI", files: number): Promise<void> {
  const subject: Subject = {
    feature: "replace_in_files",
    via,
    input: `a rename in ${files.toLocaleString("en")} files`,
    headline: via === "MCP",
    target: { speedup: { [PEER]: 0.5 } },
  };
  if (!bench.wants(subject)) return;
  const rg = `${peerProgram("rg")} --no-config`;
  const cwd = bench.folder();
  const sides = {
    cwd,
    reset() {
      writeSourceFolder(cwd, files);
      for (const name of readdirSync(cwd, { recursive: true, encoding: "utf8" })) {
        if (name.endsWith(".ts")) appendFileSync(join(cwd, name), "\noldName(oldName);\n");
      }
      // Or the first flush would pay for all of these.
      execSync("sync -f .", { cwd });
    },
    answer: () => execSync(`${rg} --sort path --count-matches betterName .`, { cwd }).toString(),
  };
  const server = via === "MCP" ? await toolrailServer(cwd) : undefined;
  const ours: Contender = server
    ? { name: "Toolrail", run: () => server.call("replace_in_files", ARGS), ...sides }
    : shell("Toolrail", "toolrail file.replace oldName betterName --whole-word", sides);
  const line = `files=$(${rg} -lw oldName .) && sed -i 's/\\boldName\\b/betterName/g' $files && sync $files`;
  await bench.compare({ ...subject, contenders: [ours, shell(PEER, line, sides)] });
  await server?.close();
}
