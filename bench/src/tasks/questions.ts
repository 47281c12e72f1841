import { findFiles, readSources } from "./official-steps.ts";
import type { Call, Files, Task } from "./task.ts";

const CORE = "packages/core/src";
const GUARD = "packages/guard/src";
const DEFINITION = /^export async function importOptional.*?\n\}/ms;

export const questions: Task[] = [
  {
    name: "Read the README and package.json",
    toolrail: readIntroduction,
    official: readIntroduction,
    answer: (files) => introductionIn(`${files.get("README.md")}${files.get("package.json")}`),
  },
  {
    name: "List a package's test files",
    async toolrail(call) {
      const listing = await call("list_directory", { path: GUARD, pattern: "**/*.test.ts" });
      return listing.match(/^\S+\.ts/gm)?.toSorted();
    },
    official: async (call) => (await findFiles(call, GUARD, "**/*.test.ts")).toSorted(),
    answer: (files) => pathsIn(files, GUARD).filter((path) => path.endsWith(".test.ts")),
  },
  {
    name: "Show the 21 lines around line 80 of a file",
    async toolrail(call) {
      const path = `${CORE}/toolkit/run.ts`;
      return (await call("read_file", { path, line: 70, limit: 21 })).split("\n").slice(0, 21);
    },
    async official(call) {
      const path = `${CORE}/toolkit/run.ts`;
      return (await call("read_text_file", { path, head: 90 })).split("\n").slice(69);
    },
    answer: (files) => files.get(`${CORE}/toolkit/run.ts`)?.split("\n").slice(69, 90),
  },
  {
    name: "Show a function, given its name",
    async toolrail(call) {
      const pattern = "(?s)function importOptional.*?\\n\\}";
      const found = await call("search_files", { path: "packages", pattern, multiline: true });
      return DEFINITION.exec(found.replace(/^(?:\S+\.ts:)?\d+:/gm, ""))?.[0];
    },
    // A lucky guess at the file's name spares it from reading every source.
    async official(call) {
      const [path] = await findFiles(call, "packages", "**/import-optional.ts");
      return DEFINITION.exec(await call("read_text_file", { path }))?.[0];
    },
    answer: (files) => DEFINITION.exec(files.get(`${CORE}/errors/import-optional.ts`) ?? "")?.[0],
  },
  {
    name: "List the files of a package that use a class",
    async toolrail(call) {
      const search = { path: CORE, pattern: "RunState", caseSensitive: true, mode: "files" };
      return (await call("search_files", search)).split("\n").toSorted();
    },
    official: async (call) => usersOfRunState(await readSources(call, CORE)),
    answer: usersOfRunState,
  },
];

async function readIntroduction(call: Call): Promise<unknown> {
  return introductionIn(
    await call("read_multiple_files", { paths: ["README.md", "package.json"] }),
  );
}

/** The README's headings, and the script that runs the tests. */
function introductionIn(text: string): unknown {
  return text.match(/^## .*|"test": .*/gm);
}

function usersOfRunState(files: Files): string[] {
  return pathsIn(files, CORE).filter((path) => files.get(path)?.includes("RunState"));
}

function pathsIn(files: Files, folder: string): string[] {
  return [...files.keys()].filter((path) => path.startsWith(`${folder}/`)).toSorted();
}
