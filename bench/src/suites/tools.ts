import { fork } from "node:child_process";
import { once } from "node:events";
import { readdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import type { Bench, Interface, Subject } from "../harness/bench.ts";
import { OFFICIAL_SERVER, officialServer, toolrailServer } from "../harness/mcp-servers.ts";
import type { Contender } from "../harness/measure.ts";
import { childEnvironment, peakMemoryMbOf, quote, shell } from "../harness/programs.ts";
import { formatBytes } from "../harness/sample-data.ts";
import type { Scene, Workload } from "../harness/workload.ts";

const BUDGET_MS = 250;

/** A contender that makes one call in whatever scene it is given. */
interface Caller extends Pick<Contender, "name" | "ownTimeMs" | "peakMemoryMb"> {
  /** Untimed: works out the arguments and gives the call to time. */
  ready(scene: Scene): () => unknown;
  close?(): unknown;
}

const callers: Record<
  Interface,
  (workload: Workload, folder: string, bench: Bench) => Promise<Caller[]>
> = {
  library: libraryCallers,
  CLI: commandCallers,
  MCP: mcpCallers,
};

/** Every tool, through every interface, at three sizes. */
export async function run(bench: Bench): Promise<void> {
  for (const workload of await loadWorkloads()) {
    const [small, large] = workload.sizes;
    for (const via of ["library", "CLI", "MCP"] as const) {
      for (const size of [small, large, large * 10]) {
        const input =
          workload.unit === "bytes"
            ? formatBytes(size)
            : `${size.toLocaleString("en")} ${workload.unit}`;
        const subject = { feature: workload.tool, via, input };
        if (bench.wants(subject)) await time(bench, subject, workload, size);
      }
    }
  }
}

async function loadWorkloads(): Promise<Workload[]> {
  const folder = new URL("../workloads/", import.meta.url);
  const workloads: Workload[] = [];
  for (const file of readdirSync(folder).sort()) {
    workloads.push(...((await import(new URL(file, folder).href)).workloads ?? []));
  }
  return workloads;
}

async function time(
  bench: Bench,
  subject: Subject,
  workload: Workload,
  size: number,
): Promise<void> {
  const folder = bench.folder();
  const stateDir = bench.folder();
  process.env.TOOLRAIL_STATE_DIR = stateDir;
  await workload.prepare({ folder, size, round: 0 });
  const sides = await callers[subject.via](workload, folder, bench);

  const contenders = sides.map((side): Contender => {
    const scene = { folder, size, round: 0 };
    let call: () => unknown;
    return {
      ...side,
      async reset() {
        scene.round++;
        await workload.reset?.(scene);
        call = side.ready(scene);
      },
      run: () => call(),
      answer: (output) =>
        sides.length > 1 ? answerOf(workload, String(output), scene) : undefined,
    };
  });
  try {
    await bench.compare({ ...subject, contenders, budgetMs: BUDGET_MS });
  } finally {
    for (const side of sides) await side.close?.();
    for (const used of [folder, stateDir]) rmSync(used, { recursive: true, force: true });
  }
}

function answerOf(workload: Workload, output: string, scene: Scene): unknown {
  if (!workload.answer)
    throw new Error(`The workload of ${workload.tool} has a peer but no answer.`);
  return workload.answer(output, scene);
}

async function libraryCallers(workload: Workload, cwd: string): Promise<Caller[]> {
  const entry = fileURLToPath(new URL("../../dist/library-caller.js", import.meta.url));
  const child = fork(entry, { cwd, env: childEnvironment(), execArgv: [] });
  let timeMs = 0;
  const caller: Caller = {
    name: "Toolrail",
    ready: (scene) => async () => {
      child.send({ tool: workload.tool, args: workload.args(scene) });
      const [reply] = await once(child, "message");
      if (reply.failure) throw new Error(`${workload.tool} failed: ${reply.failure}`);
      timeMs = reply.timeMs;
    },
    ownTimeMs: () => timeMs,
    peakMemoryMb: () => peakMemoryMbOf(child.pid),
    close: () => child.kill(),
  };
  return [caller];
}

async function commandCallers(workload: Workload, cwd: string, bench: Bench): Promise<Caller[]> {
  // Arguments go through a file, as one word of a command line cannot exceed 128 KB.
  const argumentsFile = join(bench.folder(), "arguments.json");
  const ours = commandCaller("Toolrail", cwd, (scene) => {
    writeFileSync(argumentsFile, JSON.stringify(workload.args(scene)));
    return `toolrail ${workload.tool} --stdin < ${quote(argumentsFile)}`;
  });
  const { program } = workload;
  return program ? [ours, commandCaller(program.name, cwd, program.line)] : [ours];
}

function commandCaller(name: string, cwd: string, lineOf: (scene: Scene) => string): Caller {
  let line = "";
  const command = shell(name, () => line, { cwd });
  return {
    name,
    ready(scene) {
      line = lineOf(scene);
      return command.run;
    },
    peakMemoryMb: command.peakMemoryMb,
  };
}

async function mcpCallers({ tool, args, officialCall }: Workload, root: string): Promise<Caller[]> {
  const sides = [
    {
      name: "Toolrail",
      start: toolrailServer,
      callOf: (scene: Scene) => ({ tool, args: args(scene) }),
    },
    ...(officialCall
      ? [{ name: OFFICIAL_SERVER, start: officialServer, callOf: officialCall }]
      : []),
  ];
  return Promise.all(
    sides.map(async ({ name, start, callOf }) => {
      const server = await start(root);
      const ready = (scene: Scene): (() => unknown) => {
        const call = callOf(scene);
        return () => server.call(call.tool, call.args);
      };
      return { name, ready, peakMemoryMb: server.peakMemoryMb, close: server.close };
    }),
  );
}
