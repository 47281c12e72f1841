import { appendFileSync } from "node:fs";
import type { Bench, Subject } from "../harness/bench.ts";
import { peerProgram, quote, shell } from "../harness/programs.ts";
import { seededRandom } from "../harness/sample-data.ts";

const LOG_BYTES = 1e9;
const STATUSES = [200, 200, 200, 200, 301, 304, 404, 500];
const PATTERN = quote(String.raw`status=(\d+)`);

export async function run(bench: Bench): Promise<void> {
  const subject: Subject = {
    feature: "search_files, tally",
    via: "CLI",
    input: "1 GB of log lines",
    target: { maxMemoryMb: 150 },
  };
  if (!bench.wants(subject)) return;
  const log = await bench.input("requests-1gb.log", writeLog);
  const answer = (output: unknown): string[] | undefined =>
    String(output)
      .replaceAll("\t", " ")
      .match(/\d+ \d+/g)
      ?.sort();
  const count = quote("{ seen[$0]++ } END { for (value in seen) print seen[value], value }");
  await bench.compare({
    ...subject,
    contenders: [
      shell(
        "Toolrail",
        `toolrail file.search ${PATTERN} ${quote(log)} --mode tally --format text`,
        { answer },
      ),
      shell(
        "rg and awk",
        `${peerProgram("rg")} -io -r '$1' ${PATTERN} ${quote(log)} | awk ${count}`,
        { answer },
      ),
    ],
  });
}

function writeLog(path: string): void {
  const random = seededRandom();
  const below = (limit: number): number => Math.floor(random() * limit);
  const line = (): string =>
    `2026-03-01T10:00:00Z host=web-${below(40)} GET /api/orders/${below(1e6)} status=${STATUSES[below(STATUSES.length)]} ms=${below(900)} agent=curl/8.5\n`;
  const chunk = Array.from({ length: 100_000 }, line).join("");
  for (let bytes = 0; bytes < LOG_BYTES; bytes += chunk.length) appendFileSync(path, chunk);
}
