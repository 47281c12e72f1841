import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { mkdirSync, readFileSync, rmSync, symlinkSync } from "node:fs";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";
import { benchFolder } from "./bench.ts";
import type { Contender } from "./measure.ts";

const HOW_TO_INSTALL = {
  jq: "micromamba install -c conda-forge jq",
  jaq: "micromamba install -c conda-forge jaq",
  rg: "micromamba install -c conda-forge ripgrep",
  duckdb: "micromamba install -c conda-forge duckdb-cli",
  sqlite3: "apt-get install sqlite3",
  fastmcp: "micromamba install -c conda-forge fastmcp",
  "redis-server": "apt-get install redis-server",
  python3: "apt-get install python3",
  git: "apt-get install git",
  time: "apt-get install time",
};

export const toolrailBin: string = fileURLToPath(
  new URL("../../../apps/cli/dist/toolrail.cjs", import.meta.url),
);

export interface ShellOptions extends Pick<Contender, "reset" | "answer"> {
  cwd?: string;
}

/**
 * A command line as a contender, with `toolrail` on PATH. Its result is its stdout; send large
 * output to a file and compare `fileDigest`s. Memory is that of the largest process.
 */
export function shell(
  name: string,
  line: string | (() => string),
  { cwd, ...hooks }: ShellOptions = {},
): Contender {
  const env = childEnvironment();
  let memoryMb: number | undefined;

  function run(): string {
    const command = ["bash", "-o", "pipefail", "-c", typeof line === "string" ? line : line()];
    // GNU time costs a millisecond, so only the warm-up round runs under it.
    const [program = "", ...args] =
      memoryMb === undefined ? [peerProgram("time"), "-f", "\n%M", ...command] : command;
    const { status, stdout, stderr } = spawnSync(program, args, {
      cwd: cwd ?? benchFolder,
      env,
      encoding: "utf8",
      stdio: ["ignore", "pipe", "pipe"],
      maxBuffer: 2 ** 29,
    });
    if (status !== 0) throw new Error(`${command.at(-1)}\nexited with ${status}: ${stderr}`);
    memoryMb ??= Number(stderr.trim().split("\n").at(-1)) / 1024;
    return stdout;
  }

  return { name, run, peakMemoryMb: () => memoryMb, ...hooks };
}

export function quote(word: string): string {
  return `'${word.replaceAll("'", "'\\''")}'`;
}

export function fileDigest(path: string): string {
  return createHash("sha1").update(readFileSync(path)).digest("hex");
}

/** The program's name, once it is known to be installed. */
export function peerProgram(program: keyof typeof HOW_TO_INSTALL): string {
  if (spawnSync(program, ["--version"], { stdio: "ignore" }).status === 0) return program;
  throw new Error(`This benchmark needs ${program}. Install it: ${HOW_TO_INSTALL[program]}`);
}

export function peakMemoryMbOf(pid: number | null | undefined): number {
  return Number(/VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${pid}/status`, "utf8"))?.[1]) / 1024;
}

export function childEnvironment(): Record<string, string> {
  const binFolder = join(benchFolder, "bin");
  mkdirSync(binFolder, { recursive: true });
  rmSync(join(binFolder, "toolrail"), { force: true });
  symlinkSync(toolrailBin, join(binFolder, "toolrail"));
  // Extra certificates add 45 ms to the start of every Node process, ours and the peers'.
  const { NODE_EXTRA_CA_CERTS: _, ...env } = process.env;
  return { ...env, PATH: binFolder + delimiter + env.PATH } as Record<string, string>;
}
