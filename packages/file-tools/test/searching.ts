import { createToolkit } from "@toolrail/core";
import { createSandbox, type SandboxOptions } from "@toolrail/validators";
import { vi } from "vitest";
import { valueFrom } from "../../../test/outcome.ts";
import { tempFolder } from "../../../test/temp-folder.ts";
import { searchFiles } from "../src/search/search-files.ts";
import { searchFilesTool } from "../src/search/search-files-tool.ts";
import { Searcher } from "../src/search/searcher.ts";
import { listDirectoryTool } from "../src/walk/list-directory-tool.ts";

type Files = Record<string, string | Uint8Array>;

/** Both tools on a new folder, with threads and an index that no other test shares. */
export function searchScene(
  files: Files,
  { maxIndexBytes, ...options }: SandboxOptions & { maxIndexBytes?: number } = {},
) {
  const root = tempFolder(files);
  const sandbox = createSandbox({ roots: [root], ...options });
  const searcher = new Searcher(maxIndexBytes);
  const execute = (args, context) => searchFiles(sandbox.paths, args, context, searcher);
  const toolkit = createToolkit({
    tools: [listDirectoryTool(sandbox), { ...searchFilesTool(sandbox), execute }],
  });
  const run = toolkit.startRun();
  const search = (pattern: string, args = {}) =>
    valueFrom(run.call("search_files", { pattern, maxResults: 100_000, ...args }));

  return {
    root,
    toolkit,
    run,
    searcher,
    search,
    /** Each match as `path:line`. */
    places: async (pattern: string, args = {}) =>
      (await search(pattern, args)).matches.map(({ path, line }) => `${path}:${line}`),
    list: async (args = {}) =>
      (await valueFrom(run.call("list_directory", args))).entries.map(({ path }) => path),
    /** Searches, and then waits until the threads have indexed what they can. */
    async indexed() {
      await settle();
      await search("nothing at all", { includeIgnored: true });
      const isIdle = () => searcher.threads?.indexer.isIdle;
      await vi.waitUntil(isIdle, { timeout: 50_000, interval: 5 });
    },
  };
}

/** Enough files to make a tree too large for the main thread. */
export function ballast(): Files {
  return Object.fromEntries(
    Array.from({ length: 1100 }, (_, index) => [`zz/${index % 10}/${index}.txt`, `-${index}-\n`]),
  );
}

/** Waits until what has just been written is old enough to have a stamp. */
export function settle() {
  return new Promise((resolve) => setTimeout(resolve, 70));
}
