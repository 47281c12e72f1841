import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { availableParallelism, cpus, totalmem, type } from "node:os";
import { join } from "node:path";
import { benchFolder, type Row } from "../harness/bench.ts";
import { chart } from "./chart.ts";
import { formatOurs, formatPeers, formatSubject } from "./format-row.ts";

const docs = new URL("../../../docs/", import.meta.url);
const START = "<!-- Written by pnpm bench, from here to the end. -->";

const resultsFile = (suite: string): string => join(benchFolder, `results-${suite}.json`);

export function saveResults(suite: string, rows: Row[]): void {
  writeFileSync(resultsFile(suite), JSON.stringify(rows));
}

/** Writes the latest headline rows into the docs, once every suite has some. */
export function writeDocs(suites: string[]): void {
  if (!suites.every((suite) => existsSync(resultsFile(suite)))) return;
  const load = (suite: string): Row[] => JSON.parse(readFileSync(resultsFile(suite), "utf8"));
  const headlines = suites.flatMap(load).filter((row) => row.headline);
  const page = new URL("benchmarks.md", docs);
  const [method] = readFileSync(page, "utf8").split(START);

  writeFileSync(new URL("benchmarks.svg", docs), chart(headlines));
  writeFileSync(
    page,
    `${method}${START}

## Results

${machine()}

![How many times as fast Toolrail is as each peer](benchmarks.svg)

| Work | Toolrail | Peers (Toolrail's speed-up) |
|---|---|---|
${headlines.map(tableRow).join("\n")}
`,
  );
}

function machine(): string {
  const memory = `${Math.round(totalmem() / 2 ** 30)} GiB`;
  return `Measured with Node ${process.versions.node} on ${type()}: ${availableParallelism()} cores (${cpus()[0]?.model}), ${memory}.`;
}

function tableRow(row: Row): string {
  const cells = [formatSubject(row), formatOurs(row), formatPeers(row).join("; ")];
  return `| ${cells.map((cell) => cell.replace(/[|*]/g, "\\$&")).join(" | ")} |`;
}
