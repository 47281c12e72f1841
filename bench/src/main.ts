import { readdirSync } from "node:fs";
import { parseArgs } from "node:util";
import { Bench, type Row } from "./harness/bench.ts";
import { formatOurs, formatPeers, formatSubject, formatTargets } from "./report/format-row.ts";
import { saveResults, writeDocs } from "./report/write-docs.ts";

const { positionals, values } = parseArgs({
  allowPositionals: true,
  options: {
    only: { type: "string", default: "" },
    headlines: { type: "boolean", default: false },
  },
});
const suitesFolder = new URL("suites/", import.meta.url);
const allSuites: string[] = readdirSync(suitesFolder).map((file) => file.replace(/\.ts$/, ""));

for (const suite of positionals.length > 0 ? positionals : allSuites) {
  if (!allSuites.includes(suite))
    throw new Error(`No suite ${suite}. Use: ${allSuites.join(", ")}`);
  const bench = new Bench(
    { only: new RegExp(values.only), headlinesOnly: values.headlines },
    printRow,
  );
  try {
    await (await import(new URL(`${suite}.ts`, suitesFolder).href)).run(bench);
    if (values.only === "") saveResults(suite, bench.rows);
  } finally {
    bench.dispose();
  }
}

if (values.only === "") writeDocs(allSuites);

function printRow(row: Row): void {
  const cells = [formatOurs(row), ...formatPeers(row), ...formatTargets(row)];
  console.log(`${formatSubject(row)} | ${cells.join(" | ")}`);
}
