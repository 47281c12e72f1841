import { spawn } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "tsup";
import { afterAll, beforeAll, onTestFinished } from "vitest";
import type { Job } from "./writer-child.ts";

/** Bundles writer-child.ts for this test file, and gives the function that starts it. */
export function writerStarter() {
  const outDir = mkdtempSync(join(tmpdir(), "toolrail-test-bundle-"));
  const here = (path: string) => fileURLToPath(new URL(path, import.meta.url));
  beforeAll(() =>
    build({
      config: false,
      entry: [here("writer-child.ts")],
      tsconfig: here("../../../tsconfig.json"),
      outDir,
      outExtension: () => ({ js: ".mjs" }),
      format: "esm",
      target: "node20",
      splitting: false,
      noExternal: [/^(?!file-type|iconv-lite|jschardet)/],
      external: ["file-type", "iconv-lite", "jschardet"],
      banner: { js: 'const require = process.getBuiltinModule("module").createRequire("/");' },
      silent: true,
    }),
  );
  afterAll(() => rmSync(outDir, { recursive: true, force: true }));

  /** `wrapper` is a command line that ends by running its further arguments. */
  return ({ root, stateDir }, job: Omit<Job, "root" | "stateDir">, wrapper: string[] = []) => {
    const [program, ...args] = [...wrapper, process.execPath, join(outDir, "writer-child.mjs")];
    const env = { PATH: process.env.PATH, NODE_PATH: here("../../workspace/node_modules") };
    const child = spawn(program, args, { env, stdio: ["pipe", "pipe", "inherit"] });
    onTestFinished(() => void child.kill("SIGKILL"));
    child.stdin.end(JSON.stringify({ root, stateDir, ...job }));
    let output = "";
    child.stdout.on("data", (chunk) => {
      output += chunk;
    });
    return {
      child,
      firstLine: new Promise((resolve) => child.stdout.once("data", resolve)),
      lines: new Promise<string[]>((resolve) => {
        child.on("close", () => resolve(output.split("\n").filter(Boolean)));
      }),
    };
  };
}
