import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";

const repository: string = fileURLToPath(new URL(".", import.meta.url));

// Serves the whole repository and, through `--config`, each package on its own.
export default defineConfig({
  root: process.cwd(),
  resolve: {
    alias: [
      {
        find: /^@toolrail\/([^/]+)(\/.+)?$/,
        replacement: `${repository}packages/$1/src$2/index.ts`,
      },
    ],
  },
  test: {
    setupFiles: [`${repository}test/setup.ts`],
    typecheck: { tsconfig: `${repository}test/tsconfig.types.json` },
    // Most tests wait for processes and disks, so no core is kept free.
    maxWorkers: "100%",
    testTimeout: 60_000,
    hookTimeout: 60_000,
  },
});
