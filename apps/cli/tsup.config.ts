import { rmSync } from "node:fs";
import { defineConfig, type Options } from "tsup";
import { collectLicenses } from "./collect-licenses.ts";
import manifest from "./package.json" with { type: "json" };

rmSync("dist", { recursive: true, force: true });

// CommonJS, because Node's ES module loader alone would take a third of a short command's time.
const bundle: Options = {
  format: "cjs",
  target: "node20",
  minify: true,
  silent: true,
  removeNodeProtocol: false,
  external: ["better-sqlite3", "ioredis"],
  tsconfig: "../../tsconfig.json",
  esbuildPlugins: [collectLicenses("dist/THIRD-PARTY-LICENSES.txt")],
  esbuildOptions(options) {
    options.supported = { "dynamic-import": false };
    // Only `createRequire` is given it, and that takes a path too.
    options.define = { "import.meta.url": "__filename" };
  },
};

export default defineConfig([
  {
    ...bundle,
    entry: { main: "src/main.ts" },
    // The MCP SDK is a file of its own, which no other command has to read.
    esbuildPlugins: [
      ...(bundle.esbuildPlugins ?? []),
      {
        name: "separate-mcp",
        setup: (build) =>
          build.onResolve({ filter: /^@toolrail\/adapters\/mcp$/ }, () => ({
            path: "./mcp.cjs",
            external: true,
          })),
      },
    ],
  },
  {
    ...bundle,
    entry: {
      ...Object.fromEntries(Object.keys(manifest.bin).map((bin) => [bin, "src/launcher.ts"])),
      mcp: "../../packages/adapters/src/mcp/index.ts",
      "search-worker": "../../packages/file-tools/src/search/worker.ts",
      "sqlite-worker": "../../packages/data-tools/src/sqlite/worker.ts",
    },
  },
]);
