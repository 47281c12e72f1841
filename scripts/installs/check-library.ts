import assert from "node:assert/strict";
import { copyFileSync, existsSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { repository, sh } from "../shell.ts";
import { bundle, install, type Packed, projectWith, withSiblings } from "./packages.ts";

const HEAVY: string[] = [
  "ioredis",
  "better-sqlite3",
  "ai",
  "langchain",
  "@langchain/core",
  "@modelcontextprotocol/server",
];
const ENCODING_LIBRARIES = ["iconv-lite", "jschardet"];
const ALSO_WITHOUT: Record<string, string[]> = {
  "@toolrail/object-path": ENCODING_LIBRARIES,
  "@toolrail/cli": ENCODING_LIBRARIES,
};
// What the declarations of an optional feature refer to.
const TYPE_PEERS: Record<string, string[]> = {
  "@toolrail/adapters": [
    "ai@6",
    "@langchain/core@1",
    "@modelcontextprotocol/server@2",
    "@types/json-schema@7",
  ],
};

// Users export their toolkits, so every type in one needs a name that they can import.
const EXPORTED_VALUES: Record<string, string> = {
  "@toolrail/file-tools":
    "export const tools = [...entry0.fileTools(), ...entry1.archiveTools(), ...entry2.gitTools()];",
  "@toolrail/data-tools": "export const tools = [...entry0.dataTools(), undefined];",
};

/** With only its declared dependencies, a library loads, does its job, bundles and type-checks. */
export function checkLibrary(library: Packed, all: Packed[]): void {
  const tarballs = withSiblings(library, all).map(({ tarball }) => tarball);
  const project = projectWith([...new Set(tarballs), "@types/node@20"]);
  const unwanted = [...HEAVY, ...(ALSO_WITHOUT[library.name] ?? [])];
  const heavy = unwanted.filter((name) => existsSync(join(project, "node_modules", name)));
  assert.deepEqual(heavy, [], `${library.name} brings heavy dependencies`);

  const entries = Object.keys(library.exports ?? {})
    .filter((subpath) => subpath !== "./package.json")
    .map((subpath, index) => `import * as entry${index} from "${join(library.name, subpath)}";\n`);
  for (const file of ["entries.js", "entries.ts"])
    writeFileSync(join(project, file), entries.join("") + (EXPORTED_VALUES[library.name] ?? ""));
  copyFileSync(join(repository, "scripts/installs/first-use.mjs"), join(project, "first-use.js"));
  sh(`node entries.js && node first-use.js ${library.name}`, project, {
    TOOLRAIL_STATE_DIR: join(project, "state"),
  });

  const peers = TYPE_PEERS[library.name];
  if (peers) install(project, peers);
  // A missing optional peer must not stop a bundler.
  else bundle(join(project, "entries.js"), join(project, "entries.cjs"), "cjs");
  // Our declarations are checked too, unless a framework's own would be checked with them.
  const tsc = `"${repository}node_modules/.bin/tsc" entries.ts --strict --declaration --noEmit --target es2023 --skipLibCheck ${Boolean(peers)}`;
  sh(
    `${tsc} --module nodenext & ${tsc} --module preserve --moduleResolution bundler; wait $!`,
    project,
  );
}
