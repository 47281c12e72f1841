import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "tsup";
import { afterAll, beforeAll } from "vitest";
import { hasProgram } from "./outside-program.ts";

/** The commit that released `history-v1`, `toolrail/1` on Redis and version 1 of saved contexts. */
const RELEASE = "303b742";
const repository = fileURLToPath(new URL("..", import.meta.url));

/** False in a shallow clone. */
export const hasRelease = hasProgram("git", ["-C", repository, "cat-file", "-e", RELEASE]);

/**
 * Builds that commit's own code, so that tests read data which it really wrote. The object gets the
 * exports of `packages` before the file's first test.
 */
export function released(...packages: string[]) {
  const exports = {};
  const folder = mkdtempSync(join(tmpdir(), "toolrail-test-release-"));
  beforeAll(async () => {
    const archive = execFileSync("git", ["archive", RELEASE, "packages", "tsconfig.json"], {
      cwd: repository,
      maxBuffer: 2 ** 26,
    });
    execFileSync("tar", ["-x"], { cwd: folder, input: archive });
    const entry = join(folder, "release.ts");
    writeFileSync(entry, packages.map((name) => `export * from "@toolrail/${name}";`).join("\n"));
    await build({
      config: false,
      entry: [entry],
      tsconfig: join(folder, "tsconfig.json"),
      outDir: folder,
      outExtension: () => ({ js: ".cjs" }),
      format: "cjs",
      target: "node20",
      external: ["chardet", "file-type"],
      esbuildOptions(options) {
        options.nodePaths = [join(repository, "node_modules/.pnpm/node_modules")];
        options.define = { "import.meta.url": "__filename" };
      },
      silent: true,
    });
    Object.assign(exports, createRequire(import.meta.url)(join(folder, "release.cjs")));
  });
  afterAll(() => rmSync(folder, { recursive: true, force: true }));
  return exports;
}
