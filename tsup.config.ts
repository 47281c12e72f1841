import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { defineConfig } from "tsup";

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

// "#search-worker" is src/search/worker.ts: a file that a thread or child process starts from.
const workerEntries: Record<string, string> = Object.fromEntries(
  Object.keys(manifest.imports ?? {}).map((alias) => [
    alias.slice(1),
    `src/${alias.slice(1).replace("-", "/")}.ts`,
  ]),
);

export default defineConfig({
  entry: { ...publicEntries, ...workerEntries },
  dts: process.env.TOOLRAIL_SKIP_TYPES ? false : { entry: publicEntries },
  tsconfig: fileURLToPath(new URL("tsconfig.json", import.meta.url)),
  format: "esm",
  target: "node20",
  removeNodeProtocol: false,
  clean: true,
  silent: true,
});
