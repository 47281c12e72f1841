// Drives the MCP server with mixed calls, 32 at a time, some cancelled and some malformed.
// It fails on a crash, a lost or unreported change, or growth in memory or file handles.
import assert from "node:assert/strict";
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { toolrailServer } from "./harness/mcp-servers.ts";
import { seededRandom, sourceText } from "./harness/sample-data.ts";

const CALLS: number = Number(process.argv[2] ?? 100_000);
const AT_ONCE = 32;
const COUNTERS = 4;
const SAMPLES = 10;

const scratch: string = mkdtempSync(join(tmpdir(), "toolrail-soak-"));
const root: string = join(scratch, "root");
process.env.TOOLRAIL_STATE_DIR = join(scratch, "state");
mkdirSync(join(root, "src"), { recursive: true });
for (let file = 0; file < 50; file++)
  writeFileSync(join(root, `src/${file}.ts`), sourceText(5000, file + 1));
for (let file = 0; file < COUNTERS; file++)
  writeFileSync(join(root, `shared-${file}.txt`), "END\n");
writeFileSync(join(root, "table.csv"), "id,name\n1,a\n2,b\n");

const server = await toolrailServer(root);
const random = seededRandom();
const pick = <Item>(items: Item[]): Item => items[Math.floor(random() * items.length)] as Item;
const reported: number[] = [];
const samples: { calls: number; memoryMb: number; handles: number }[] = [];
let started = 0;

function insertion(id: number): [string, object] {
  const edits = [{ oldText: "END\n", newText: `${id}\nEND\n` }];
  return ["edit_file", { path: `shared-${id % COUNTERS}.txt`, edits }];
}

function ordinaryCall(id: number): [string, object] {
  const path = `src/${id % 50}.ts`;
  return pick<[string, object]>([
    ["read_file", { path }],
    ["read_file", { path, tail: 5 }],
    ["get_file_info", { path }],
    ["list_directory", { path: "src" }],
    ["search_files", { path: "src", pattern: `value${id % 90}\\b` }],
    ["write_file", { path: `out/${id % 20}.txt`, content: `${id}`, force: true }],
    ["object_getattr", { path: ".id", input: `{"id":${id}}` }],
    ["csv_read", { path: "table.csv" }],
  ]);
}

async function oneCall(id: number): Promise<void> {
  const kind = random();
  if (kind < 0.1) {
    await server.call(...insertion(id));
    reported.push(id);
  } else if (kind < 0.15) {
    const [tool, args] = pick([insertion(id), ordinaryCall(id)]);
    const signal = AbortSignal.timeout(Math.floor(random() * 10));
    await server
      .call(tool, args, signal)
      .catch((error: unknown) => assert.ok(signal.aborted, String(error)));
  } else if (kind < 0.2) {
    await server.sendRaw(
      pick<unknown>([
        "not a message",
        { jsonrpc: "2.0" },
        { jsonrpc: "2.0", id: -id, method: "tools/call", params: 7 },
      ]),
    );
    const [tool, args] = pick<[string, object]>([
      ["no_such_tool", {}],
      ["read_file", { path: 7 }],
      ["read_file", { path: "../outside" }],
      ["search_files", { pattern: "(" }],
      ["object_getattr", { path: ".a", input: "{" }],
    ]);
    await assert.rejects(server.call(tool, args), /failed: [A-Z_]+: /);
  } else {
    await server.call(...ordinaryCall(id));
  }
}

async function client(): Promise<void> {
  while (started < CALLS) {
    await oneCall(++started);
    if (started >= ((samples.length + 1) * CALLS) / SAMPLES) {
      const memoryMb = Math.round(server.peakMemoryMb());
      samples.push({
        calls: started,
        memoryMb,
        handles: readdirSync(`/proc/${server.pid}/fd`).length,
      });
    }
  }
}

try {
  await Promise.all(Array.from({ length: AT_ONCE }, client));
  console.table(samples);
  const lines = Array.from({ length: COUNTERS }, (_, file) =>
    readFileSync(join(root, `shared-${file}.txt`), "utf8"),
  )
    .flatMap((text) => text.split("\n"))
    .filter((line) => /^\d/.test(line));
  const present = new Set(lines);
  assert.equal(present.size, lines.length, "an edit landed twice");
  assert.deepEqual(
    reported.filter((id) => !present.has(String(id))),
    [],
    "reported edits were lost",
  );

  const [halfway, last] = [samples[SAMPLES / 2 - 1], samples.at(-1)];
  assert.ok(halfway && last && last.memoryMb < halfway.memoryMb * 1.15, "memory kept growing");
  assert.ok(last.handles <= halfway.handles + AT_ONCE, "file handles kept growing");
  console.log(`${CALLS} calls; all ${reported.length} reported edits are there.`);
} finally {
  await server.close();
  rmSync(scratch, { recursive: true, force: true });
}
