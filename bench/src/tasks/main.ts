import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { defaultToolrailServer, officialServer } from "../harness/mcp-servers.ts";
import { changes } from "./changes.ts";
import { questions } from "./questions.ts";
import { type Cost, runTask } from "./run-task.ts";

// Prints the table in docs/from-filesystem-server.md, with median times. Each cell is ours / theirs.

const ROUNDS = Number(process.env.ROUNDS ?? 5);
const MEASURES = ["calls", "characters", "ms"] as const;

const stateDir = mkdtempSync(join(tmpdir(), "toolrail-task-state-"));
process.env.TOOLRAIL_STATE_DIR = stateDir;
try {
  const shared: { ours: Cost; theirs: Cost }[] = [];
  console.log("| Task | Calls | Characters | Time, ms |\n| --- | --- | --- | --- |");
  for (const task of [...questions, ...changes]) {
    const ourRounds: Cost[] = [];
    const theirRounds: Cost[] = [];
    for (let round = 0; round < ROUNDS; round++) {
      ourRounds.push(await runTask(task, task.toolrail, defaultToolrailServer));
      if (task.official) theirRounds.push(await runTask(task, task.official, officialServer));
    }
    const [ours, theirs] = [median(ourRounds), median(theirRounds)];
    if (ours) printRow(task.name, ours, theirs);
    if (ours && theirs) shared.push({ ours, theirs });
  }
  const total = (side: "ours" | "theirs"): Cost => sum(shared.map((each) => each[side]));
  printRow(`The ${shared.length} that both can do`, total("ours"), total("theirs"));
} finally {
  rmSync(stateDir, { recursive: true });
}

function median(rounds: Cost[]): Cost | undefined {
  return rounds.toSorted((a, b) => a.ms - b.ms)[rounds.length >> 1];
}

function sum(costs: Cost[]): Cost {
  const total = { calls: 0, characters: 0, ms: 0 };
  for (const cost of costs) for (const measure of MEASURES) total[measure] += cost[measure];
  return total;
}

function printRow(name: string, ours: Cost, theirs: Cost | undefined): void {
  const show = (value: number | undefined): string =>
    value === undefined ? "cannot" : Math.round(value).toLocaleString("en-US");
  const cells = MEASURES.map((measure) => `${show(ours[measure])} / ${show(theirs?.[measure])}`);
  console.log(`| ${[name, ...cells].join(" | ")} |`);
}
