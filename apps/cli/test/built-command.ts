import { spawnSync } from "node:child_process";
import { symlinkSync } from "node:fs";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";
import { Client } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { onTestFinished } from "vitest";
import { tempFolder } from "../../../test/temp-folder.ts";
import manifest from "../package.json" with { type: "json" };

const inPackage = (path) => fileURLToPath(new URL(`../${path}`, import.meta.url));
export const toolrail = inPackage(manifest.bin.toolrail);
export const repository = inPackage("../..");

/** An environment in which the built bins, and the demo's `speak`, are installed. */
export function installed() {
  const bin = tempFolder();
  for (const [name, path] of Object.entries({ ...manifest.bin, speak: "../demo/dist/speak.js" })) {
    symlinkSync(inPackage(path), join(bin, name));
  }
  return { ...process.env, PATH: bin + delimiter + process.env.PATH };
}

export function sh(line, cwd) {
  return spawnSync("bash", ["-o", "pipefail", "-c", line], {
    cwd,
    env: installed(),
    encoding: "utf8",
  });
}

/** The SDK's client, talking over stdio to `toolrail mcp ...args`. */
export async function connect(args, { cwd = undefined, roots = undefined } = {}) {
  const client = new Client(
    { name: "test", version: "1" },
    { capabilities: roots ? { roots: {} } : {} },
  );
  if (roots)
    client.setRequestHandler("roots/list", () => ({
      roots: roots.map((root) => ({ uri: `file://${root}` })),
    }));
  const command = {
    command: process.execPath,
    args: [toolrail, "mcp", ...args],
    cwd,
    env: process.env,
  };
  await client.connect(new StdioClientTransport(command));
  onTestFinished(() => client.close());
  const call = (name, callArgs = {}, options = {}) =>
    client.callTool({ name, arguments: callArgs }, options);
  const text = async (name, callArgs = {}) => (await call(name, callArgs)).content[0].text;
  const toolNames = async () => (await client.listTools()).tools.map(({ name }) => name);
  return { client, call, text, toolNames };
}
