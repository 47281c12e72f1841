import { appendFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { type Bench, benchFolder, type Subject } from "../harness/bench.ts";
import { OFFICIAL_SERVER, officialServer, toolrailServer } from "../harness/mcp-servers.ts";
import { quote, shell } from "../harness/programs.ts";
import { formatBytes, sourceText } from "../harness/sample-data.ts";
import { withoutClosingLine } from "../inputs/file-text.ts";

export async function run(bench: Bench): Promise<void> {
  for (const size of [7000, 300_000]) {
    for (const state of ["unchanged", "just changed"] as const)
      await readOverMcp(bench, size, state);
  }
  await readGigabyte(bench);
}

/** An unchanged file comes from the cache. One that just changed never does. */
async function readOverMcp(
  bench: Bench,
  size: number,
  state: "unchanged" | "just changed",
): Promise<void> {
  const subject: Subject = {
    feature: "read_file",
    via: "MCP",
    input: `${formatBytes(size)}, ${state}`,
    headline: state === "just changed" && size === 7000,
    target: { speedup: { [OFFICIAL_SERVER]: 1.5 } },
  };
  if (!bench.wants(subject)) return;
  const root = bench.folder();
  const path = join(root, "a.ts");
  const text = sourceText(size);
  writeFileSync(path, text);
  const [ours, theirs] = await Promise.all([
    toolrailServer(root),
    officialServer(root),
    setTimeout(100),
  ]);
  const reset =
    state === "unchanged" ? undefined : (): void => writeFileSync(path, text, { flag: "r+" });
  try {
    await bench.compare({
      ...subject,
      budgetMs: 3000,
      contenders: [
        {
          name: "Toolrail",
          reset,
          run: () => ours.call("read_file", { path }),
          answer: (reply) => withoutClosingLine(String(reply)),
          peakMemoryMb: ours.peakMemoryMb,
        },
        {
          name: OFFICIAL_SERVER,
          reset,
          run: () => theirs.call("read_text_file", { path }),
          peakMemoryMb: theirs.peakMemoryMb,
        },
      ],
    });
  } finally {
    await Promise.all([ours.close(), theirs.close()]);
  }
}

async function readGigabyte(bench: Bench): Promise<void> {
  const cases = [
    ["1 GB of UTF-8", "utf8", "", "cat", "cat"],
    ["1 GB, the last 10 lines", "utf8", "--tail 10", "tail", "tail -n 10"],
    [
      "1 GB, 10 lines near the end",
      "utf8",
      "--offset 20000000 --limit 10",
      "sed",
      "sed -n '20000001,20000010p;20000010q'",
    ],
    ["1 GB of UTF-16", "utf16le", "", "iconv", "iconv -f utf-16 -t utf-8"],
  ] as const;
  for (const [input, encoding, flags, peer, peerLine] of cases) {
    const subject: Subject = {
      feature: "file.read",
      via: "CLI",
      input,
      target: { maxMemoryMb: 128 },
    };
    if (!bench.wants(subject)) continue;
    const file = quote(
      await bench.input(`text-1gb-${encoding}.txt`, (path) => writeGigabyte(path, encoding)),
    );
    await bench.compare({
      ...subject,
      contenders: [
        shell(
          "Toolrail",
          `toolrail file.read ${file} ${flags} --root ${quote(benchFolder)} | cksum`,
        ),
        shell(peer, `${peerLine} ${file} | cksum`),
      ],
    });
  }
}

function writeGigabyte(path: string, encoding: "utf8" | "utf16le"): void {
  const block = Buffer.from(`// café\n${sourceText(5e6)}`, encoding);
  writeFileSync(path, encoding === "utf16le" ? "\uFEFF" : "", encoding);
  for (let written = 0; written < 1e9; written += block.length) appendFileSync(path, block);
}
