import { readFileSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import { defineConfig } from "tsup";
import { collectLicenses } from "./scripts/collect-licenses.ts";

interface Manifest {
  exports: Record<string, unknown>;
  imports?: Record<string, string>;
}

// Every library builds with this file, from its own folder. Its manifest names the entries.
const manifest: Manifest = JSON.parse(readFileSync("package.json", "utf8"));

const publicEntries: Record<string, string> = Object.fromEntries(
  Object.keys(manifest.exports)
    .filter((subpath) => subpath !== "./package.json")
    .map((subpath) => [subpath.slice(2) || "index", `src/${subpath}/index.ts`]),
);

const tsconfig: string = fileURLToPath(new URL("tsconfig.json", import.meta.url));

/**
 * "#search-worker" exports src/search/worker.ts and all that it imports as one string, which a
 * thread or child process evaluates. A bundler carries that along, but would leave a file behind.
 */
async function buildWorkers(): Promise<void> {
  const plugins = [collectLicenses("dist/THIRD-PARTY-NOTICES.txt")];
  for (const [alias, file] of Object.entries(manifest.imports ?? {})) {
    const { outputFiles } = await build({
      entryPoints: [`src/${alias.slice(1).replace("-", "/")}.ts`],
      bundle: true,
      minify: true,
      platform: "node",
      target: "node20",
      write: false,
      tsconfig,
      plugins,
    });
    writeFileSync(file, `export const source = ${JSON.stringify(outputFiles[0]?.text)};\n`);
  }
}

export default defineConfig({
  entry: publicEntries,
  dts: process.env.TOOLRAIL_SKIP_TYPES ? false : { entry: publicEntries },
  tsconfig,
  external: [/^#/],
  onSuccess: buildWorkers,
  format: "esm",
  target: "node20",
  removeNodeProtocol: false,
  clean: true,
  silent: true,
});
