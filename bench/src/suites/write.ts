import { execSync } from "node:child_process";
import { randomBytes } from "node:crypto";
import { appendFileSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import type { Bench, Subject } from "../harness/bench.ts";
import {
  type McpServer,
  OFFICIAL_SERVER,
  officialServer,
  toolrailServer,
} from "../harness/mcp-servers.ts";
import type { Contender } from "../harness/measure.ts";
import { quote, shell } from "../harness/programs.ts";
import { sourceText } from "../harness/sample-data.ts";

export async function run(bench: Bench): Promise<void> {
  await smallWrites(bench);
  await largeStream(bench);
}

async function smallWrites(bench: Bench): Promise<void> {
  const root = bench.folder();
  const [ours, theirs] = await Promise.all([toolrailServer(root), officialServer(root)]);
  const text = sourceText(4000);
  const writer = (name: string, server: McpServer, isNew: boolean): Contender => {
    let round = 0;
    const path = (): string => join(root, `${name}-${isNew ? round : "same"}.ts`);
    return {
      name,
      reset: () => round++,
      run: () => server.call("write_file", { path: path(), content: `// ${round}\n${text}` }),
      answer: () => readFileSync(path(), "utf8"),
    };
  };
  try {
    for (const isNew of [false, true]) {
      await bench.compare({
        feature: "write_file",
        via: "MCP",
        input: isNew ? "4 KB to a new file" : "4 KB over a file",
        headline: !isNew,
        target: { speedup: { [OFFICIAL_SERVER]: 0.8 } },
        contenders: [writer("Toolrail", ours, isNew), writer(OFFICIAL_SERVER, theirs, isNew)],
        budgetMs: 3000,
      });
    }
  } finally {
    await Promise.all([ours.close(), theirs.close()]);
  }
}

async function largeStream(bench: Bench): Promise<void> {
  const peer = "cat and sync";
  const subject: Subject = {
    feature: "file.read --binary | file.write",
    via: "CLI",
    input: "1 GB",
    target: { speedup: { [peer]: 1 / 1.5 }, maxMemoryMb: 128 },
  };
  if (!bench.wants(subject)) return;
  const source = quote(
    await bench.input("random-1gb.bin", (path) => {
      for (let block = 0; block < 100; block++) appendFileSync(path, randomBytes(10_000_000));
    }),
  );
  const cwd = bench.folder();
  const hooks = {
    cwd,
    reset: () => rmSync(join(cwd, "copy"), { force: true }),
    answer: () => execSync(`cmp ${source} copy`, { cwd }).toString(),
  };
  await bench.compare({
    ...subject,
    contenders: [
      shell("Toolrail", `toolrail file.read --binary ${source} | toolrail file.write copy`, hooks),
      shell(peer, `cat ${source} > copy && sync copy`, hooks),
      shell("cat | cat and sync", `cat ${source} | cat > copy && sync copy`, hooks),
    ],
  });
}
