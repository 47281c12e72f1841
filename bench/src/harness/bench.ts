import { existsSync, mkdirSync, mkdtempSync, renameSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { type Contender, type Measurement, measure } from "./measure.ts";

const DEFAULT_BUDGET_MS = 1500;

export const benchFolder: string = join(tmpdir(), "toolrail-bench");

export type Interface = "library" | "CLI" | "MCP";

export interface Target {
  /** By peer name: how many times as fast Toolrail must be. "Within 2x" is 0.5. */
  speedup?: Record<string, number>;
  maxTimeMs?: number;
  maxMemoryMb?: number;
}

export interface Subject {
  feature: string;
  via: Interface;
  input: string;
  target?: Target;
  /** Makes it one of the few rows of docs/benchmarks.md. The rest are only printed. */
  headline?: boolean;
}

/** Which rows to run. */
export interface Selection {
  only: RegExp;
  headlinesOnly: boolean;
}

export interface Comparison extends Subject {
  /** Toolrail first. */
  contenders: Contender[];
  budgetMs?: number;
}

export interface Row extends Subject {
  /** Toolrail first. */
  measurements: Measurement[];
}

/** What a suite works with. */
export class Bench {
  readonly rows: Row[] = [];
  readonly #scratch: string;

  constructor(
    private readonly selection: Selection,
    private readonly onRow: (row: Row) => void,
  ) {
    mkdirSync(benchFolder, { recursive: true });
    this.#scratch = mkdtempSync(join(benchFolder, "scratch-"));
    process.env.TOOLRAIL_STATE_DIR = this.folder();
  }

  /** Whether this row is selected. Ask before preparing something costly. */
  wants({ feature, via, input, headline = false }: Subject): boolean {
    const { only, headlinesOnly } = this.selection;
    return (headline || !headlinesOnly) && only.test(`${feature} ${via} ${input}`);
  }

  async compare({
    contenders,
    budgetMs = DEFAULT_BUDGET_MS,
    ...subject
  }: Comparison): Promise<void> {
    if (!this.wants(subject)) return;
    this.record({ ...subject, measurements: await measure(contenders, budgetMs) });
  }

  /** Adds a row that the suite worked out itself, such as a geometric mean over `measure`s. */
  record(row: Row): void {
    this.rows.push(row);
    this.onRow(row);
  }

  /** An empty folder, removed when the suite ends. */
  folder(): string {
    return mkdtempSync(join(this.#scratch, "work-"));
  }

  /** The path of a generated file or folder that is kept between runs. Do not change it. */
  async input(name: string, generate: (path: string) => unknown): Promise<string> {
    const path = join(benchFolder, name);
    if (!existsSync(path)) {
      const draft = join(this.folder(), name);
      await generate(draft);
      renameSync(draft, path);
    }
    return path;
  }

  dispose(): void {
    rmSync(this.#scratch, { recursive: true, force: true });
  }
}
