import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import {
  appendFileSync,
  createWriteStream,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { basename, dirname, join } from "node:path";
import { pipeline } from "node:stream/promises";
import { createToolkit, type ToolResult } from "@toolrail/core";
import { archiveTools } from "@toolrail/file-tools/archive";
import * as tar from "tar";
import yauzl from "yauzl";
import yazl from "yazl";
import { type Bench, benchFolder } from "../harness/bench.ts";
import type { Contender } from "../harness/measure.ts";
import { fileDigest, quote, shell } from "../harness/programs.ts";
import { sourceText } from "../harness/sample-data.ts";
import { writeSourceFolder } from "../inputs/source-folder.ts";

const WITHIN_A_QUARTER = 1 / 1.25;

/** The same three jobs, straight on a library. Unlike Toolrail, they flush nothing to the disk. */
interface Library {
  names: { create: string; read: string };
  create(archive: string, folder: string): Promise<unknown>;
  list(archive: string): Promise<string[]>;
  extract(archive: string, folder: string): Promise<unknown>;
}

const tarLibrary: Library = {
  names: { create: "tar (npm)", read: "tar (npm)" },
  create: (file, cwd) =>
    tar.create({ file, cwd, gzip: file.endsWith("gz"), portable: true }, readdirSync(cwd)),
  async list(file) {
    const names: string[] = [];
    await tar.list({ file, onReadEntry: (entry) => void names.push(entry.path) });
    return names;
  },
  extract: (file, cwd) => tar.extract({ file, cwd }),
};

const zipLibrary: Library = {
  names: { create: "yazl", read: "yauzl" },
  create(archive, folder) {
    const zip = new yazl.ZipFile();
    for (const name of filesIn(folder)) zip.addFile(join(folder, name), name);
    zip.end();
    return pipeline(zip.outputStream, createWriteStream(archive));
  },
  async list(archive) {
    const names: string[] = [];
    for await (const entry of (await yauzl.openPromise(archive)).eachEntry())
      names.push(entry.fileName);
    return names;
  },
  async extract(archive, folder) {
    const zip = await yauzl.openPromise(archive);
    for await (const entry of zip.eachEntry()) {
      const path = join(folder, entry.fileName);
      mkdirSync(dirname(path), { recursive: true });
      await pipeline(await zip.openReadStreamPromise(entry), createWriteStream(path));
    }
  },
};

export async function run(bench: Bench): Promise<void> {
  const inputs = {
    "2,000 source files": await bench.input("source-folder-2000", (path) =>
      writeSourceFolder(path, 2000),
    ),
    "one 20 MB file": await bench.input("one-file-20mb", (path) => {
      mkdirSync(path);
      writeFileSync(join(path, "large.ts"), sourceText(20e6));
    }),
  };
  for (const [input, source] of Object.entries(inputs)) {
    await compareWithLibrary(bench, `tar.gz of ${input}`, source, "tgz", tarLibrary);
    await compareWithLibrary(bench, `zip of ${input}`, source, "zip", zipLibrary);
  }
  await compareWithTar(bench);
  for (const extension of ["tar", "tar.gz", "zip"]) await measureMemory(bench, extension);
}

async function compareWithLibrary(
  bench: Bench,
  input: string,
  source: string,
  extension: string,
  library: Library,
): Promise<void> {
  const work = bench.folder();
  const run = createToolkit({ tools: archiveTools({ roots: [work, source] }) }).startRun();
  const given = join(work, `given.${extension}`);
  const made = join(work, `made.${extension}`);
  const out = destinationIn(work);
  const compare = async (
    feature: string,
    peer: string,
    hooks: Pick<Contender, "reset" | "answer">,
    [ours, theirs]: [() => unknown, () => unknown],
  ): Promise<void> => {
    const subject = { feature, via: "library", input } as const;
    if (!bench.wants(subject)) return;
    if (!statSync(given, { throwIfNoEntry: false })) await library.create(given, source);
    const contenders = [
      { name: "Toolrail", run: ours, ...hooks },
      { name: peer, run: theirs, ...hooks },
    ];
    await bench.compare({
      ...subject,
      contenders,
      target: { speedup: { [peer]: WITHIN_A_QUARTER } },
    });
  };

  await compare(
    "archive_create",
    library.names.create,
    {
      reset: () => rmSync(made, { force: true }),
      answer: async () => (await library.list(made)).filter((name) => !name.endsWith("/")).sort(),
    },
    [
      () =>
        valueFrom(
          run.call("archive_create", { path: made, sources: [source], relativeTo: source }),
        ),
      () => library.create(made, source),
    ],
  );
  await compare("archive_list", library.names.read, {}, [
    async () => {
      const { entries } = await valueFrom(
        run.call("archive_list", { path: given, maxResults: 1e6 }),
      );
      return entries.map(({ path }) => path);
    },
    () => library.list(given),
  ]);
  await compare("archive_extract", library.names.read, out.hooks, [
    () => valueFrom(run.call("archive_extract", { path: given, destination: out.path })),
    () => library.extract(given, out.path),
  ]);
}

async function compareWithTar(bench: Bench): Promise<void> {
  const peer = "tar, which flushes nothing";
  const subject = {
    feature: "archive.extract",
    via: "CLI",
    input: "tar.gz of 3,000 source files",
    headline: true,
    target: { speedup: { [peer]: 1 / 6 } },
  } as const;
  if (!bench.wants(subject)) return;
  const source = await bench.input("source-folder-3000", (path) => writeSourceFolder(path, 3000));
  const cwd = bench.folder();
  execFileSync("tar", ["-czf", "given.tgz", "-C", benchFolder, basename(source)], { cwd });
  const out = destinationIn(cwd);
  const options = { cwd, ...out.hooks };
  await bench.compare({
    ...subject,
    contenders: [
      shell("Toolrail", () => `toolrail archive.extract given.tgz ${quote(out.path)}`, options),
      shell(peer, () => `tar -xzf given.tgz -C ${quote(out.path)}`, options),
    ],
    budgetMs: 8000,
  });
}

function destinationIn(work: string): { path: string; hooks: Pick<Contender, "reset" | "answer"> } {
  const out = {
    path: work,
    hooks: {
      reset() {
        // A fresh one, as some file systems create files slowly just after many were deleted.
        out.path = mkdtempSync(join(work, "out-"));
        // Or the flushes of one side would also pay for what the other left unwritten.
        execFileSync("sync", ["-f", out.path]);
      },
      answer: (): unknown =>
        filesIn(out.path).map((name) => [name, fileDigest(join(out.path, name))]),
    },
  };
  return out;
}

/** One run each: memory does not vary as time does, and a run takes long. */
async function measureMemory(bench: Bench, extension: string): Promise<void> {
  const subject = {
    via: "CLI",
    input: `${extension} of a 1 GB file`,
    target: { maxMemoryMb: 150 },
  } as const;
  if (
    !["archive_create", "archive_extract"].some((feature) => bench.wants({ ...subject, feature }))
  )
    return;
  const source = await bench.input("blocks-1gb.bin", (path) => {
    // It repeats within zlib's window, so that packing takes seconds instead of a minute.
    const block = createHash("shake256", { outputLength: 10_000 }).digest();
    for (let written = 0; written < 1e9; written += 1e7)
      appendFileSync(path, Buffer.alloc(1e7, block));
  });
  const cwd = bench.folder();
  const lines = {
    archive_create: `archive.create a.${extension} ${quote(source)}`,
    archive_extract: `archive.extract a.${extension} out`,
  };
  for (const [feature, line] of Object.entries(lines)) {
    const command = shell("Toolrail", `toolrail ${line} --root ${quote(benchFolder)}`, { cwd });
    const started = performance.now();
    command.run();
    const timeMs = performance.now() - started;
    const measurements = [{ name: command.name, timeMs, memoryMb: command.peakMemoryMb?.() }];
    bench.record({ ...subject, feature, measurements });
  }
  execFileSync("cmp", [source, join(cwd, "out", "blocks-1gb.bin")]);
  rmSync(cwd, { recursive: true });
}

async function valueFrom<Value>(call: Promise<ToolResult<Value>>): Promise<Value> {
  const result = await call;
  if (!result.ok) throw result.error;
  return result.value;
}

function filesIn(folder: string): string[] {
  const names = readdirSync(folder, { recursive: true, encoding: "utf8" });
  return names.filter((name) => statSync(join(folder, name)).isFile()).sort();
}
