import { execFileSync } from "node:child_process";
import { chmodSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import {
  type McpServer,
  OFFICIAL_SERVER,
  officialServer,
  toolrailServer,
} from "./harness/mcp-servers.ts";
import { seededRandom } from "./harness/sample-data.ts";

// Prints the table in docs/changes.md. Arguments narrow it: a pattern for rows, then for servers.

interface Trial {
  root: string;
  start(): Promise<McpServer>;
  hasPatches: boolean;
}

const KILLS = Number(process.env.KILLS ?? 200);
const SERVERS = { Toolrail: toolrailServer, [OFFICIAL_SERVER]: officialServer };

const TRIALS: Record<string, (trial: Trial) => Promise<string>> = {
  "10 parallel edits to one file": async (trial) => {
    const server = await trial.start();
    return editSlots(trial, Array(10).fill(server), 1);
  },
  "8 processes, 50 edits each": async (trial) =>
    editSlots(trial, await Promise.all(Array.from({ length: 8 }, trial.start)), 50),
  "ASCII edit in a Windows-1252 file": async (trial) => {
    const after = await afterEdits(trial, Buffer.from("Málaga 1\n", "latin1"), "1", "2");
    return after === "Málaga 2\n" ? "accent kept" : "accent destroyed";
  },
  "Edit whose text occurs twice": async (trial) =>
    (await afterEdits(trial, "x\nx\n", "x", "y")) === "x\nx\n" ? "refused" : "first one edited",
  "Insertion that is retried": async (trial) =>
    (await afterEdits(trial, "a\n", "a", "a\nb", 2)) === "a\nb\n" ? "lands once" : "lands twice",
  [`${KILLS} SIGKILLs during writes and four-file changes`]: killAtRandom,
  "No room for a new file": async (trial) => {
    const server = await trial.start();
    execFileSync("prlimit", ["--pid", `${server.pid}`, "--fsize=65536"]);
    return failedWrite(trial, server, "new.txt");
  },
  "No room to replace a file": async (trial) => {
    writeFileSync(join(trial.root, "old.txt"), "old");
    const server = await trial.start();
    execFileSync("prlimit", ["--pid", `${server.pid}`, "--fsize=65536"]);
    return failedWrite(trial, server, "old.txt");
  },
  "Read-only folder": async (trial) => {
    if (process.getuid?.() === 0) return "needs an ordinary user";
    writeFileSync(join(trial.root, "old.txt"), "old");
    chmodSync(trial.root, 0o555);
    const outcome = await failedWrite(trial, await trial.start(), "old.txt");
    chmodSync(trial.root, 0o755);
    return outcome;
  },
};

const [rows = "", sides = ""] = process.argv.slice(2);
const servers = Object.entries(SERVERS).filter(([name]) => new RegExp(sides).test(name));
console.log(`| Trial | ${servers.map(([name]) => name).join(" | ")} |`);
console.log(`|---|${"---|".repeat(servers.length)}`);
for (const [title, run] of Object.entries(TRIALS)) {
  if (!new RegExp(rows).test(title)) continue;
  const cells: string[] = [];
  for (const [name, connect] of servers) {
    const root = mkdtempSync(join(tmpdir(), "toolrail-safety-"));
    process.env.TOOLRAIL_STATE_DIR = `${root}-state`;
    const started: McpServer[] = [];
    const start = async (): Promise<McpServer> => {
      const server = await connect(root);
      started.push(server);
      return server;
    };
    cells.push(await run({ root, start, hasPatches: name !== OFFICIAL_SERVER }));
    await Promise.all(started.map((server) => server.close()));
    for (const folder of [root, `${root}-state`]) rmSync(folder, { recursive: true, force: true });
  }
  console.log(`| ${title} | ${cells.join(" | ")} |`);
}

function edit(server: McpServer, path: string, oldText: string, newText: string): Promise<boolean> {
  return server.call("edit_file", { path, edits: [{ oldText, newText }] }).then(
    () => true,
    () => false,
  );
}

async function editSlots({ root }: Trial, editors: McpServer[], each: number): Promise<string> {
  const path = join(root, "slots.txt");
  const total = editors.length * each;
  writeFileSync(path, Array.from({ length: total }, (_, slot) => `open ${slot};\n`).join(""));
  let reported = 0;
  await Promise.all(
    editors.map(async (server, index) => {
      for (let slot = index * each; slot < (index + 1) * each; slot++) {
        if (await edit(server, path, `open ${slot};`, `done ${slot};`)) reported++;
      }
    }),
  );
  return `${reported} reported, ${readFileSync(path, "utf8").split("done").length - 1} kept`;
}

async function afterEdits(
  { root, start }: Trial,
  content: string | Buffer,
  oldText: string,
  newText: string,
  times = 1,
): Promise<string> {
  const path = join(root, "file.txt");
  writeFileSync(path, content);
  const server = await start();
  for (let time = 0; time < times; time++) await edit(server, path, oldText, newText);
  return readFileSync(path, "latin1");
}

async function failedWrite({ root }: Trial, server: McpServer, name: string): Promise<string> {
  const contents = (): string =>
    readdirSync(root)
      .map((file) => `${file}: ${readFileSync(join(root, file))}`)
      .join();
  const before = contents();
  const args = { path: join(root, name), content: "new\n".repeat(100_000) };
  const reply = await server.call("write_file", args).catch((error: Error) => error.message);
  const code = /failed: (\w+)/.exec(reply)?.[1];
  const left = contents() === before ? "nothing changed" : "a partial file is left";
  return `${code ? `\`${code}\`` : "reported success"}; ${left}`;
}

/** The official server has no patches, so it makes the four edits one after another. */
async function killAtRandom({ root, start, hasPatches }: Trial): Promise<string> {
  const random = seededRandom();
  const at = (name: string): string => join(root, name);
  const parts = ["p1", "p2", "p3", "p4"];
  const bulk = (letter: string): string => `${letter} line\n`.repeat(100_000);
  const found = { torn: 0, halfMade: 0, litter: 0 };

  async function changeForever(server: McpServer): Promise<void> {
    for (let round = 0; ; round++) {
      const [from, to] = round % 2 === 0 ? ["A", "B"] : ["B", "A"];
      for (const name of ["w", `w${round}`]) {
        await server.call("write_file", { path: at(name), content: bulk(to) });
      }
      const patch = parts.map(
        (name) => `--- ${name}\n+++ ${name}\n@@ -1 +1 @@\n-${from}\n+${to}\n`,
      );
      if (hasPatches) await server.call("apply_patch", { patch: patch.join("") });
      else for (const name of parts) await edit(server, at(name), from, to);
    }
  }

  let server = await start();
  for (let kill = 0; kill < KILLS; kill++) {
    for (const name of readdirSync(root)) rmSync(at(name));
    for (const name of parts) writeFileSync(at(name), `A\n${"filler\n".repeat(10_000)}`);
    const changing = changeForever(server).catch(() => {});
    await sleep(20 + random() * 100);
    process.kill(server.pid as number, "SIGKILL");
    await changing;

    server = await start();
    await server.call("get_file_info", { path: root });
    const names = readdirSync(root);
    const written = names.filter((name) => /^w\d*$/.test(name));
    const read = (name: string): string => readFileSync(at(name), "utf8");
    found.torn += written.filter((name) => ![bulk("A"), bulk("B")].includes(read(name))).length;
    found.halfMade += new Set(parts.map(read)).size > 1 ? 1 : 0;
    found.litter += names.filter((name) => name.endsWith(".tmp")).length;
  }
  return `${found.torn} torn files, ${found.halfMade} half-made changes, ${found.litter} temporary files left`;
}
