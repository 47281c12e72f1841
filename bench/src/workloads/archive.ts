import { execSync } from "node:child_process";
import { readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { create } from "tar";
import type { Scene, Workload } from "../harness/workload.ts";
import { writeSourceFolder } from "../inputs/source-folder.ts";

const sized: Pick<Workload, "sizes" | "unit"> = { sizes: [10, 300], unit: "files" };

function writeSources({ folder, size }: Scene): void {
  writeSourceFolder(join(folder, "src"), size);
}

function writeArchive(scene: Scene): Promise<void> {
  writeSources(scene);
  return create({ file: join(scene.folder, "a.tgz"), cwd: scene.folder, gzip: true }, ["src"]);
}

function namesIn(listing: string): string[] | undefined {
  return listing.match(/file-\d+\.ts/g)?.sort();
}

export const workloads: Workload[] = [
  {
    tool: "archive_create",
    ...sized,
    prepare: writeSources,
    reset: ({ folder }) => rmSync(join(folder, "a.tgz"), { force: true }),
    args: () => ({ path: "a.tgz", sources: ["src"] }),
    program: { name: "tar", line: () => "tar czf a.tgz src" },
    answer: (_, { folder }) => namesIn(execSync("tar tzf a.tgz", { cwd: folder }).toString()),
  },
  {
    tool: "archive_list",
    ...sized,
    prepare: writeArchive,
    args: () => ({ path: "a.tgz", maxResults: 10_000 }),
    program: { name: "tar", line: () => "tar tvzf a.tgz" },
    answer: namesIn,
  },
  {
    tool: "archive_extract",
    ...sized,
    prepare: writeArchive,
    reset: ({ folder }) => rmSync(join(folder, "out"), { recursive: true, force: true }),
    args: () => ({ path: "a.tgz", destination: "out" }),
    program: { name: "tar", line: () => "mkdir out && tar xzf a.tgz -C out" },
    answer: (_, { folder }) => readdirSync(join(folder, "out"), { recursive: true }).sort(),
  },
];
