import { rmSync } from "node:fs";
import { createRequire } from "node:module";
import { resolve } from "node:path";
import { defineConfig, type Options } from "tsup";
import { collectLicenses, type EsbuildPlugin } from "../../scripts/collect-licenses.ts";
import manifest from "./package.json" with { type: "json" };

rmSync("dist", { recursive: true, force: true });

const fromCore = createRequire(resolve("../../packages/core/package.json"));
const fromCodecs = createRequire(resolve("../../packages/codecs/package.json"));
const fromObjectPath = createRequire(resolve("../../packages/object-path/package.json"));
const fromRedis = createRequire(resolve("../../packages/redis/package.json"));

/** Large and seldom needed, so each is a file of its own, which other commands never read. */
const separateFiles = [
  { name: "mcp", id: "@toolrail/adapters/mcp", source: "../../packages/adapters/src/mcp/index.ts" },
  // With its guard and cache, since each file has a copy of core, and a pipeline must use one.
  { name: "proxy", id: "./proxy.ts", source: "src/mcp/proxy.ts" },
  ...["jschardet", "toml-eslint-parser", "yaml"].map((id) => ({
    name: id,
    id,
    source: fromCodecs.resolve(id),
  })),
  {
    name: "json-schema",
    id: "@cfworker/json-schema",
    source: fromCore.resolve("@cfworker/json-schema"),
  },
  { name: "ioredis", id: "ioredis", source: fromRedis.resolve("ioredis") },
  { name: "re2js", id: "re2js", source: fromObjectPath.resolve("re2js") },
  {
    name: "config-worker",
    id: "#config-worker",
    source: "../../packages/codecs/dist/config-worker.js",
  },
  {
    name: "search-worker",
    id: "#search-worker",
    source: "../../packages/file-tools/dist/search-worker.js",
  },
  {
    name: "sqlite-worker",
    id: "#sqlite-worker",
    source: "../../packages/data-tools/dist/sqlite-worker.js",
  },
];

const keepSeparate: EsbuildPlugin = {
  name: "keep-separate",
  setup(build) {
    for (const { name, id } of separateFiles) {
      const filter = new RegExp(`^${id}$`);
      build.onResolve({ filter }, () => ({ path: `./${name}.cjs`, external: true }));
    }
  },
};

// CommonJS, because Node's ES module loader alone would take a third of a short command's time.
const bundle: Options = {
  format: "cjs",
  target: "node20",
  minify: true,
  silent: true,
  removeNodeProtocol: false,
  external: ["better-sqlite3"],
  tsconfig: "../../tsconfig.json",
  // With "LICENSE" in this name, pnpm would not pack the workspace's own.
  esbuildPlugins: [keepSeparate, collectLicenses("dist/THIRD-PARTY-NOTICES.txt")],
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
    // The form that src/code-cache.ts loads, without decoding or copying it.
    plugins: [
      {
        name: "wrap-as-ascii",
        renderChunk: (code) => ({
          code: `(function (module, require, __filename) {${asAscii(code)}\n})`,
        }),
      },
    ],
  },
  {
    ...bundle,
    entry: {
      ...Object.fromEntries(Object.keys(manifest.bin).map((bin) => [bin, "src/launcher.ts"])),
      ...Object.fromEntries(separateFiles.map(({ name, source }) => [name, source])),
    },
  },
]);

/** esbuild escapes strings, but not regular expressions. */
function asAscii(code: string): string {
  return code.replace(
    /[\x80-\uffff]/g,
    (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
}
