import { setTimeout as sleep } from "node:timers/promises";
import { FileFinder } from "@ff-labs/fff-node";
import type { Bench, Subject } from "../harness/bench.ts";
import { type Contender, type Measurement, measure } from "../harness/measure.ts";
import { peerProgram, quote, shell } from "../harness/programs.ts";
import { type Searcher, startSearcher } from "../harness/searchers.ts";
import { kernel, nodeModules, type SearchTree } from "../inputs/search-trees.ts";

const INTERFACES = ["library", "MCP"] as const;
const ALL_RESULTS = 1_000_000;
/** The idle time that an index gets. On two cores, the kernel's takes under half of it. */
const IDLE_MS = 5000;
const WITHIN_2_5X = { speedup: { ripgrep: 1 / 2.5 } };

export async function run(bench: Bench): Promise<void> {
  for (const tree of [kernel, nodeModules]) {
    await firstSearches(bench, tree);
    await laterSearches(bench, tree);
  }
}

async function firstSearches(bench: Bench, tree: SearchTree): Promise<void> {
  const subjects = subjectsOf("first in a new process", tree, { speedup: { ripgrep: 0.5 } });
  if (!subjects.some((subject) => bench.wants(subject))) return;
  const open: Searcher[] = [];
  const measured = await measureMix(tree, tree.patterns.slice(0, 4), (pattern) =>
    INTERFACES.map((via) => ({
      // Left open, it would build its index while the next contender runs.
      ...toolrail(
        () => open[0] as Searcher,
        tree,
        pattern,
        () => open.pop()?.close(),
      ),
      reset: async () => open.push(await startSearcher(via, tree.root())),
    })),
  );
  record(bench, subjects, measured);
}

async function laterSearches(bench: Bench, tree: SearchTree): Promise<void> {
  const repeated = subjectsOf("repeated", tree, {
    speedup: { ripgrep: 2 },
    maxMemoryMb: tree.maxMemoryMb,
  });
  const unnarrowed = subjectsOf("no index can help", tree, WITHIN_2_5X);
  // Too many matches for one MCP reply.
  const common = subjectsOf("repeated, common words", tree, { speedup: { ripgrep: 1 } }).slice(
    0,
    1,
  );
  if (![...repeated, ...unnarrowed, ...common].some((subject) => bench.wants(subject))) return;

  const searchers = await Promise.all(INTERFACES.map((via) => startSearcher(via, tree.root())));
  const ours = (pattern: string): Contender[] =>
    searchers.map((searcher) => toolrail(() => searcher, tree, pattern));
  try {
    for (const contender of ours("no such text anywhere")) {
      await contender.run();
      await sleep(IDLE_MS);
    }
    if (repeated.some((subject) => bench.wants(subject))) {
      record(bench, repeated, [...(await measureMix(tree, tree.patterns, ours)), await fff(tree)]);
    }
    if (unnarrowed.some((subject) => bench.wants(subject))) {
      record(bench, unnarrowed, await measureMix(tree, tree.unnarrowable, ours));
    }
    if (common.some((subject) => bench.wants(subject))) {
      record(
        bench,
        common,
        await measureMix(tree, tree.common, (pattern) => ours(pattern).slice(0, 1)),
      );
    }
  } finally {
    for (const searcher of searchers) await searcher.close();
  }
}

function subjectsOf(kind: string, tree: SearchTree, target: Subject["target"]): Subject[] {
  return INTERFACES.map((via) => ({
    feature: `search_files, ${kind}`,
    via,
    input: tree.name,
    target,
    headline: via === "MCP" && tree === kernel,
  }));
}

/** `measured` has one for each interface, then the peers. */
function record(bench: Bench, subjects: Subject[], measured: Measurement[]): void {
  const peers = measured.slice(subjects.length);
  for (const [index, subject] of subjects.entries()) {
    bench.record({ ...subject, measurements: [measured[index] as Measurement, ...peers] });
  }
}

/** Ours and then ripgrep, each as its geometric mean over the patterns. */
async function measureMix(
  tree: SearchTree,
  patterns: string[],
  ours: (pattern: string) => Contender[],
): Promise<Measurement[]> {
  const rounds: Measurement[][] = [];
  for (const pattern of patterns) {
    rounds.push(await measure([...ours(pattern), ripgrep(tree, pattern)], 0));
  }
  return (rounds[0] ?? []).map((_, index) =>
    mean(rounds.map((round) => round[index] as Measurement)),
  );
}

function mean(measurements: Measurement[]): Measurement {
  const product = measurements.reduce((all, { timeMs }) => all * timeMs, 1);
  return {
    name: measurements[0]?.name ?? "",
    timeMs: product ** (1 / measurements.length),
    memoryMb: Math.max(...measurements.map(({ memoryMb }) => memoryMb ?? 0)) || undefined,
  };
}

function toolrail(
  searcher: () => Searcher,
  { includeIgnored }: SearchTree,
  pattern: string,
  afterRun?: () => unknown,
): Contender {
  let timeMs = 0;
  let memoryMb = 0;
  return {
    name: "Toolrail",
    async run() {
      const reply = await searcher().search({ pattern, includeIgnored, maxResults: ALL_RESULTS });
      timeMs = reply.timeMs;
      memoryMb = searcher().peakMemoryMb();
      await afterRun?.();
      return reply.text;
    },
    answer: placesIn,
    ownTimeMs: () => timeMs,
    peakMemoryMb: () => memoryMb,
  };
}

/** With Toolrail's defaults: any case, dot-files too, and long lines cut. */
function ripgrep({ root, includeIgnored }: SearchTree, pattern: string): Contender {
  const ignoring = includeIgnored ? "--no-ignore" : "--no-require-git";
  const flags = `--no-config -in --hidden ${ignoring} -M 500 --max-columns-preview`;
  return shell("ripgrep", `${peerProgram("rg")} ${flags} -e ${quote(pattern)}`, {
    cwd: root(),
    answer: placesIn,
  });
}

function placesIn(output: unknown): string[] {
  return (String(output).match(/(?<![^\n])[^\n:]+:\d+(?=:)/g) ?? []).sort();
}

/** Its matches are not compared: it has its own rules on which files and lines to search. */
async function fff(tree: SearchTree): Promise<Measurement> {
  const created = FileFinder.create({ basePath: tree.root() });
  if (!created.ok) throw new Error(created.error);
  const finder = created.value;
  try {
    await finder.waitForIndexReady(60_000);
    const measurements: Measurement[] = [];
    for (const pattern of tree.patterns) {
      const options = {
        mode: "regex",
        pageSize: ALL_RESULTS,
        maxMatchesPerFile: ALL_RESULTS,
      } as const;
      // A pattern in lower case is its way to ignore case.
      const run = (): void => {
        const result = finder.grep(pattern.toLowerCase(), options);
        if (!result.ok || result.value.items.length === 0)
          throw new Error(`fff found no ${pattern}`);
      };
      measurements.push(...(await measure([{ name: "fff", run }], 0)));
    }
    return mean(measurements);
  } finally {
    finder.destroy();
  }
}
