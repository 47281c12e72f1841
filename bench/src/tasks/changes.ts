import { readSources, replaceAll } from "./official-steps.ts";
import type { Call, Task } from "./task.ts";

const CORE = "packages/core/src";
const RULES = "packages/guard/src/rules";
const MANIFEST = "packages/core/package.json";
const VERSION = { oldText: '"version": "0.1.0"', newText: '"version": "0.2.0"' };
const INDEX = `${CORE}/index.ts`;
const EXPORT = 'export { sleep } from "./time/sleep.ts";';
const MODULE = {
  path: `${CORE}/time/sleep.ts`,
  content: `export function sleep(ms: number): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, ms));
}
`,
};
const MOVE = { source: `${RULES}/wording.ts`, destination: `${RULES}/phrases.ts` };

const setVersion = (call: Call): Promise<string> =>
  call("edit_file", { path: MANIFEST, edits: [VERSION] });

export const changes: Task[] = [
  {
    name: "Change a known line",
    toolrail: setVersion,
    official: setVersion,
    change: (files) => replaceIn(files, MANIFEST, VERSION.oldText, VERSION.newText),
  },
  {
    name: "Add a module in a new folder, and export it",
    async toolrail(call) {
      await call("write_file", MODULE);
      await call("ensure_line", { path: INDEX, line: EXPORT });
    },
    async official(call) {
      await call("create_directory", { path: `${CORE}/time` });
      await call("write_file", MODULE);
      // The empty line after the last line break counts as one.
      const oldText = (await call("read_text_file", { path: INDEX, tail: 2 })).trim();
      await call("edit_file", {
        path: INDEX,
        edits: [{ oldText, newText: `${oldText}\n${EXPORT}` }],
      });
    },
    change(files) {
      files.set(MODULE.path, MODULE.content).set(INDEX, `${files.get(INDEX)}${EXPORT}\n`);
    },
  },
  {
    name: "Rename a class throughout a package",
    toolrail: (call) =>
      call("replace_in_files", { path: CORE, pattern: "RunState", replacement: "RunStore" }),
    official: async (call) =>
      replaceAll(call, await readSources(call, CORE), "RunState", "RunStore"),
    change: (files) => replaceIn(files, CORE, "RunState", "RunStore"),
  },
  {
    name: "Rename a file, and the imports in its folder",
    async toolrail(call) {
      await call("move_file", MOVE);
      await call("replace_in_files", {
        path: RULES,
        pattern: "/wording\\.",
        replacement: "/phrases.",
      });
    },
    async official(call) {
      await call("move_file", MOVE);
      await replaceAll(call, await readSources(call, RULES), "/wording.", "/phrases.");
    },
    change(files) {
      files.set(MOVE.destination, files.get(MOVE.source) ?? "").delete(MOVE.source);
      replaceIn(files, RULES, '"./wording.ts"', '"./phrases.ts"');
    },
  },
  {
    name: "Delete a file",
    toolrail: (call) => call("delete_file", { path: "docs/benchmarks.svg" }),
    change: (files) => files.delete("docs/benchmarks.svg"),
  },
];

function replaceIn(files: Map<string, string>, under: string, from: string, to: string): void {
  for (const [path, content] of files) {
    if (path.startsWith(under)) files.set(path, content.replaceAll(from, to));
  }
}
