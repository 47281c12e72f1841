import { readdirSync } from "node:fs";
import { join } from "node:path";
import type { Bench, Subject } from "../harness/bench.ts";
import { OFFICIAL_SERVER, officialServer, toolrailServer } from "../harness/mcp-servers.ts";
import type { Measurement } from "../harness/measure.ts";
import { kernel } from "../inputs/search-trees.ts";

export async function run(bench: Bench): Promise<void> {
  await findByName(bench);
  await listWithSizes(bench, "arch/arm/boot/dts");
  await listWithSizes(bench, "kernel");
}

/** One round each, as the peer's takes many seconds. So it is the first walk of a new server. */
async function findByName(bench: Bench): Promise<void> {
  const subject: Subject = {
    feature: "list_directory, find **/*.rs",
    via: "MCP",
    input: kernel.name,
    headline: true,
    target: { speedup: { [OFFICIAL_SERVER]: 20 } },
  };
  if (!bench.wants(subject)) return;
  const path = kernel.root();
  readdirSync(path, { recursive: true });

  const answers = new Set<string>();
  const measurements: Measurement[] = [];
  for (const [name, start, tool] of [
    ["Toolrail", toolrailServer, "list_directory"],
    [OFFICIAL_SERVER, officialServer, "search_files"],
  ] as const) {
    const server = await start(path);
    const started = performance.now();
    const text = await server.call(tool, { path, pattern: "**/*.rs" });
    measurements.push({
      name,
      timeMs: performance.now() - started,
      memoryMb: server.peakMemoryMb(),
    });
    await server.close();
    const found = text.replaceAll(`${path}/`, "").match(/^\S+\.rs\b/gm);
    if (!found) throw new Error(`${name} found no file.`);
    answers.add(String(found.sort()));
  }
  if (answers.size > 1)
    throw new Error(`The servers found other files:\n${[...answers].join("\n")}`);
  bench.record({ ...subject, measurements });
}

async function listWithSizes(bench: Bench, folder: string): Promise<void> {
  const subject: Subject = {
    feature: "list_directory, with sizes",
    via: "MCP",
    input: `${folder}/ of ${kernel.name}`,
    target: { speedup: { [OFFICIAL_SERVER]: 2 } },
  };
  if (!bench.wants(subject)) return;
  const path = join(kernel.root(), folder);
  const [ours, official] = await Promise.all([toolrailServer(path), officialServer(path)]);
  await bench.compare({
    ...subject,
    contenders: [
      {
        name: "Toolrail",
        run: () => ours.call("list_directory", { maxResults: 100_000 }),
        answer: (text) =>
          String(text)
            .match(/^\S+(?=\t)/gm)
            ?.sort(),
      },
      {
        name: OFFICIAL_SERVER,
        run: () => official.call("list_directory_with_sizes", { path }),
        answer: (text) =>
          String(text)
            .match(/(?<=^\[FILE\] )\S+/gm)
            ?.sort(),
      },
    ],
  });
  await Promise.all([ours.close(), official.close()]);
}
