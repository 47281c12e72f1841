import { writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Bench } from "../harness/bench.ts";
import { peerProgram, shell } from "../harness/programs.ts";

export async function run(bench: Bench): Promise<void> {
  const cwd = bench.folder();
  writeFileSync(join(cwd, "small.json"), '{"result":{"items":[{"name":"test"}]}}');
  writeFileSync(join(cwd, "empty.cjs"), "");
  const path = "'.result.items[0].name'";
  await bench.compare({
    feature: "object.getattr start-up",
    via: "CLI",
    input: "38 B",
    headline: true,
    target: { speedup: { "empty Node": 0.5 } },
    budgetMs: 5000,
    contenders: [
      shell("Toolrail", `toolrail object.getattr ${path} < small.json`, { cwd }),
      shell("empty Node", "node empty.cjs < small.json", {
        cwd,
        answer: (output) => `${output}test\n`,
      }),
      shell("jq", `${peerProgram("jq")} -r ${path} < small.json`, { cwd }),
    ],
  });
}
