import { existsSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { createToolkit } from "@toolrail/core";
import { fileTools } from "@toolrail/file-tools";
import { sourceText } from "../harness/sample-data.ts";
import type { Scene, Workload } from "../harness/workload.ts";
import { writeSourceFolder } from "../inputs/source-folder.ts";

const texts = new Map<number, string>();
const inFiles: Pick<Workload, "sizes" | "unit"> = { sizes: [10, 200], unit: "files" };

function versionOf({ size, round }: Scene): string {
  if (!texts.has(size)) texts.set(size, sourceText(size));
  return `// ${round}\n${texts.get(size)}`;
}

function writeArgs(scene: Scene): { path: string; content: string } {
  return { path: join(scene.folder, "file.ts"), content: versionOf(scene) };
}

function moveArgs({ folder }: Scene): object {
  return { source: join(folder, "src"), destination: join(folder, "moved") };
}

function nestedFolder({ folder, size }: Scene): string {
  return join(folder, "d/".repeat(size));
}

function writeSources({ folder, size }: Scene): void {
  writeSourceFolder(join(folder, "src"), size);
}

function remove(name: string): (scene: Scene) => void {
  return ({ folder }) => rmSync(join(folder, name), { recursive: true, force: true });
}

/** Makes a change that is on record. */
async function recordedWrite(scene: Scene): Promise<void> {
  const run = createToolkit({ tools: fileTools({ roots: [scene.folder] }) }).startRun();
  const result = await run.call("write_file", writeArgs(scene));
  if (!result.ok) throw result.error;
}

export const workloads: Workload[] = [
  {
    tool: "write_file",
    sizes: [4000, 500_000],
    unit: "bytes",
    prepare() {},
    reset: (scene) => writeFileSync(writeArgs(scene).path, versionOf({ ...scene, round: -1 })),
    args: writeArgs,
    officialCall: (scene) => ({ tool: "write_file", args: writeArgs(scene) }),
    answer: (_, scene) => readFileSync(writeArgs(scene).path, "utf8"),
  },
  {
    tool: "move_file",
    ...inFiles,
    prepare: writeSources,
    reset({ folder }) {
      if (existsSync(join(folder, "moved"))) renameSync(join(folder, "moved"), join(folder, "src"));
    },
    args: moveArgs,
    officialCall: (scene) => ({ tool: "move_file", args: moveArgs(scene) }),
    program: { name: "mv", line: () => "mv src moved" },
    answer: (_, { folder }) => ["src", "moved"].map((name) => existsSync(join(folder, name))),
  },
  {
    tool: "copy_file",
    ...inFiles,
    prepare: writeSources,
    reset: remove("copy"),
    args: () => ({ source: "src", destination: "copy" }),
    program: { name: "cp", line: () => "cp -r src copy" },
    answer: (_, { folder }) => readdirSync(join(folder, "copy"), { recursive: true }).sort(),
  },
  {
    tool: "delete_file",
    ...inFiles,
    prepare() {},
    reset: writeSources,
    args: () => ({ path: "src", recursive: true }),
    program: { name: "rm", line: () => "rm -r src" },
    answer: (_, { folder }) => readdirSync(folder),
  },
  {
    tool: "create_directory",
    sizes: [1, 5],
    unit: "levels",
    prepare() {},
    reset: remove("d"),
    args: (scene) => ({ path: nestedFolder(scene) }),
    officialCall: (scene) => ({ tool: "create_directory", args: { path: nestedFolder(scene) } }),
    answer: (_, scene) => existsSync(nestedFolder(scene)),
  },
  {
    tool: "undo",
    sizes: [4000, 500_000],
    unit: "bytes",
    prepare: recordedWrite,
    reset: recordedWrite,
    args: () => ({ path: "file.ts" }),
  },
  {
    tool: "file_history",
    sizes: [1, 10],
    unit: "changes",
    async prepare(scene) {
      for (let round = 0; round < scene.size; round++) await recordedWrite({ ...scene, round });
    },
    args: () => ({ path: "file.ts", maxResults: 100 }),
  },
];
