// Runs the scenarios that each revision requires of a server, from MCP's own conformance suite.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { serveMcp } from "@toolrail/adapters/mcp";
import { createToolkit, defineTool, type Media } from "@toolrail/core";
import * as z from "zod";
import { startHttpServer } from "../harness/http-servers.ts";
import { toolrailBin } from "../harness/programs.ts";
import { PNG, WAV } from "./fixtures.ts";

const REVISIONS = ["2025-11-25", "2026-07-28"];

interface Check {
  status: string;
  name: string;
  errorMessage?: string;
}

if (!process.env.NODE_24_BIN && Number.parseInt(process.versions.node, 10) < 24) {
  throw new Error("The suite needs Node 24. Set NODE_24_BIN to the folder that holds it.");
}
const node = process.env.NODE_24_BIN ? join(process.env.NODE_24_BIN, "node") : process.execPath;
const suite = createRequire(import.meta.url).resolve(
  "@modelcontextprotocol/conformance/package.json",
);
const reference = [node, fileURLToPath(new URL("reference-server.ts", import.meta.url))];
const proxy = [process.execPath, toolrailBin, "proxy", "--http", "PORT"];
const scratch = mkdtempSync(join(tmpdir(), "toolrail-conformance-"));
process.env.TOOLRAIL_STATE_DIR = join(scratch, "state");

const direct = await startHttpServer([...reference, "PORT"]);
const subjects = {
  "reference server": async () => ({ url: direct.url, close() {} }),
  "proxy to stdio": () => startHttpServer([...proxy, "--", ...reference]),
  "proxy to HTTP": () => startHttpServer([...proxy, "--url", direct.url]),
  handler: serveToolkit,
};
try {
  for (const [name, start] of Object.entries(subjects)) {
    if (!name.includes(process.argv[2] ?? "")) continue;
    const server = await start();
    for (const revision of REVISIONS) await report(name, `${server.url}`, revision);
    await server.close();
  }
} finally {
  await direct.close();
  rmSync(scratch, { recursive: true, force: true });
}

async function report(subject: string, url: string, revision: string): Promise<void> {
  const folder = mkdtempSync(join(scratch, "results-"));
  const args = ["server", "--url", url, "--requirements", revision, "--output-dir", folder];
  await once(spawn(node, [join(suite, "../dist/index.js"), ...args], { stdio: "ignore" }), "exit");

  const requirements = readFileSync(join(suite, `../requirements/${revision}.yaml`), "utf8");
  const list = requirements.slice(
    requirements.indexOf("\nserver:"),
    requirements.indexOf("\nclient:"),
  );
  const scenarios = Array.from(list.matchAll(/^\s+- ([\w-]+)/gm), ([, name]) => `${name}`);
  const failures = scenarios.flatMap((scenario) => {
    const result = readdirSync(folder).find((name) =>
      new RegExp(`^server-${scenario}-\\d{4}-`).test(name),
    );
    if (!result) return `${scenario}: it did not run`;
    const checks: Check[] = JSON.parse(readFileSync(join(folder, result, "checks.json"), "utf8"));
    const problems = checks
      .filter(({ status }) => status === "FAILURE")
      .map((check) => check.errorMessage ?? check.name);
    return problems.length > 0 ? `${scenario}: ${problems.join("; ").replace(/\s+/g, " ")}` : [];
  });
  console.log(
    `${subject}, ${revision}: ${scenarios.length - failures.length} of ${scenarios.length}`,
  );
  for (const failure of failures) console.log(`  ${failure}`);
}

/** The suite's tools that a toolkit can express: it has no resources, prompts or sampling. */
function serveToolkit(): ReturnType<typeof serveMcp> {
  const media = (mimeType: string, data: string): Media[] => [
    { mimeType, data: Buffer.from(data, "base64") },
  ];
  const tools = Object.entries({
    test_simple_text: [],
    test_image_content: media("image/png", PNG),
    test_audio_content: media("audio/wav", WAV),
    test_error_handling: undefined,
  }).map(([name, gives]) =>
    defineTool({
      name,
      description: name,
      input: z.object({}),
      execute: () => (gives ? "Hello." : Promise.reject(new Error("It failed."))),
      toMedia: () => gives ?? [],
    }),
  );
  return serveMcp(createToolkit({ tools }), { http: { port: 0 } });
}
