// Drives the MCP server through the proxy with mixed calls, 32 at a time, some cancelled, retried or
// malformed. Both have rules, kept in one state folder. It fails on a crash, a lost, doubled or
// unreported change, a limit that does not hold, or growth in memory or file handles.
import assert from "node:assert/strict";
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { connect } from "./harness/mcp-servers.ts";
import { peakMemoryMbOf, toolrailBin } from "./harness/programs.ts";
import { seededRandom, sourceText } from "./harness/sample-data.ts";

const CALLS: number = Number(process.argv[2] ?? 100_000);
const AT_ONCE = 32;
const COUNTERS = 4;
const SAMPLES = 10;
const RUNS = 8;
/** About half as many as are tried. */
const MAX_LIMITED: number = Math.floor(CALLS / 200);

const scratch: string = mkdtempSync(join(tmpdir(), "toolrail-soak-"));
const root: string = join(scratch, "root");
process.env.TOOLRAIL_STATE_DIR = join(scratch, "state");
mkdirSync(join(root, "src"), { recursive: true });
for (let file = 0; file < 50; file++)
  writeFileSync(join(root, `src/${file}.ts`), sourceText(5000, file + 1));
for (let file = 0; file < COUNTERS; file++)
  writeFileSync(join(root, `shared-${file}.txt`), "END\n");
writeFileSync(join(root, "table.csv"), "id,name\n1,a\n2,b\n");
writeFileSync(join(root, "config.yaml"), "# Kept.\nversion: 0\n");
for (const name of ["a", "b"]) writeFileSync(join(root, `${name}.tag`), "tag0\n");

function rulesFile(name: string, rules: object[]): string[] {
  writeFileSync(join(scratch, name), JSON.stringify(rules));
  return ["--rules", join(scratch, name)];
}

const perMinute = { per: "scope", windowSeconds: 60, max: CALLS };
const server = await connect([
  ...[toolrailBin, "proxy"],
  ...rulesFile("proxy.json", [
    { kind: "maxCalls", tool: "list_allowed_directories", per: "scope", max: MAX_LIMITED },
  ]),
  ...["--", process.execPath, toolrailBin, "mcp", root, "--tools", "all"],
  ...rulesFile("server.json", [
    { kind: "maxChanges", ...perMinute },
    { kind: "maxConcurrent", effect: "write", per: "scope", max: 8 },
  ]),
]);
const random = seededRandom();
const pick = <Item>(items: Item[]): Item => items[Math.floor(random() * items.length)] as Item;
const reported: number[] = [];
const samples: { calls: number; proxyMb: number; serverMb: number; handles: number }[] = [];
let started = 0;
let limitedRuns = 0;

function descendantsOf(pid: string): string[] {
  const children = readFileSync(`/proc/${pid}/task/${pid}/children`, "utf8").match(/\d+/g) ?? [];
  return [pid, ...children.flatMap(descendantsOf)];
}

function takeSample(): void {
  const proxy = String(server.pid);
  const isServer = (pid: string): boolean =>
    readFileSync(`/proc/${pid}/cmdline`, "utf8").startsWith(
      [process.execPath, toolrailBin, "mcp"].join("\0"),
    );
  const pids = [proxy, descendantsOf(proxy).find(isServer)];
  const [proxyMb = 0, serverMb = 0] = pids.map((pid) => Math.round(peakMemoryMbOf(Number(pid))));
  const handles = pids.flatMap((pid) => readdirSync(`/proc/${pid}/fd`)).length;
  samples.push({ calls: started, proxyMb, serverMb, handles });
}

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
    ["search_files", { path: "src", pattern: "value(\\d)", mode: "tally" }],
    ["replace_in_files", { pattern: "tag\\d+", replacement: `tag${id}`, filePattern: "*.tag" }],
    ["object_query", { query: "$..version", file: "config.yaml" }],
    ["object_setattr", { path: ".version", value: id, file: "config.yaml" }],
    ["data_sql", { sql: `SELECT count(*) + ${id} FROM "table"`, files: ["table.csv"] }],
  ]);
}

async function oneCall(id: number): Promise<void> {
  const kind = random();
  if (kind < 0.01) {
    await server.call("list_allowed_directories", {}).then(
      () => limitedRuns++,
      (error: unknown) => assert.match(String(error), /BLOCKED/),
    );
  } else if (kind < 0.03) {
    // Only the guard keeps an append that is sent twice from landing twice.
    const args = { path: "appended.txt", content: `${id}\n`, append: true };
    const meta = { "toolrail/run": `run-${id % RUNS}`, "toolrail/call": `call-${id}` };
    await Promise.all([1, 2].map(() => server.call("write_file", args, undefined, meta)));
    reported.push(id);
  } else if (kind < 0.1) {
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
    await assert.rejects(server.call(tool, args), /failed: [A-Z_]+: |no_such_tool/);
  } else {
    await server.call(...ordinaryCall(id));
  }
}

async function client(): Promise<void> {
  while (started < CALLS) {
    await oneCall(++started);
    if (started >= ((samples.length + 1) * CALLS) / SAMPLES) takeSample();
  }
}

try {
  await Promise.all(Array.from({ length: AT_ONCE }, client));
  console.table(samples);
  const shared = Array.from({ length: COUNTERS }, (_, file) => `shared-${file}.txt`);
  const text = (name: string): string => readFileSync(join(root, name), "utf8");
  const lines = [...shared, "appended.txt"]
    .map(text)
    .flatMap((text) => text.split("\n"))
    .filter((line) => /^\d/.test(line));
  const present = new Set(lines);
  assert.equal(present.size, lines.length, "an edit landed twice");
  assert.deepEqual(
    reported.filter((id) => !present.has(String(id))),
    [],
    "reported edits were lost",
  );

  assert.equal(limitedRuns, MAX_LIMITED, "the limit did not hold exactly");
  assert.equal(text("a.tag"), text("b.tag"), "a replacement landed in one file only");
  assert.match(text("config.yaml"), /^# Kept\.\nversion: \d+\n$/);

  const [halfway, last] = [samples[SAMPLES / 2 - 1], samples.at(-1)];
  assert.ok(halfway && last);
  for (const key of ["proxyMb", "serverMb"] as const) {
    assert.ok(last[key] < halfway[key] * 1.15, `${key} kept growing`);
  }
  assert.ok(last.handles <= halfway.handles + AT_ONCE, "file handles kept growing");
  console.log(`${CALLS} calls; all ${reported.length} reported edits are there.`);
} finally {
  await server.close();
  rmSync(scratch, { recursive: true, force: true });
}
