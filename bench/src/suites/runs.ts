import { execFileSync, execSync } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { createToolkit } from "@toolrail/core";
import { fileTools } from "@toolrail/file-tools";
import type { Bench, Subject } from "../harness/bench.ts";
import { shell } from "../harness/programs.ts";
import { sourceText } from "../harness/sample-data.ts";
import { kernel } from "../inputs/search-trees.ts";

const PEER = "shadow git";

export async function run(bench: Bench): Promise<void> {
  await inKernel(bench);
  for (const changes of [1000, 10_000]) await manyChanges(bench, changes);
}

async function inKernel(bench: Bench): Promise<void> {
  const subjects = subjectsFor("20 changed files in the Linux source", true);
  const start: Subject = { feature: "startRun", via: "library", input: "the Linux source" };
  if (![...subjects, start].some((subject) => bench.wants(subject))) return;
  // Hard links, which neither side writes through.
  const root = join(bench.folder(), "linux");
  execFileSync("cp", ["-al", kernel.root(), root]);
  const paths = execSync("ls kernel/*.c | head -20", { cwd: root }).toString().trim().split("\n");
  const git = await compareOn(bench, root, paths, subjects);

  const toolkit = createToolkit({ tools: fileTools({ roots: [root] }) });
  const answer = (): boolean => true;
  await bench.compare({
    ...start,
    contenders: [
      { name: "Toolrail", run: () => toolkit.startRun({ id: "next" }), answer },
      shell(PEER, `${git} add -A && ${git} write-tree`, { cwd: root, answer }),
    ],
  });
}

/** Ten changes to each file. */
async function manyChanges(bench: Bench, changes: number): Promise<void> {
  const subjects = subjectsFor(`${changes} changes to all of ${changes / 10} files`, false);
  if (!subjects.some((subject) => bench.wants(subject))) return;
  const root = bench.folder();
  mkdirSync(join(root, "src"));
  const paths = Array.from({ length: changes / 10 }, (_, index) => `src/${index}.ts`);
  for (const path of paths) writeFileSync(join(root, path), `// ${path}\n${sourceText(8000)}`);
  await compareOn(bench, root, Array.from({ length: 10 }, () => paths).flat(), subjects);
}

function subjectsFor(input: string, headline: boolean): [Subject, Subject] {
  const target = headline ? { speedup: { [PEER]: 2 } } : undefined;
  const subject = { via: "CLI", input, headline, target } as const;
  return [
    { feature: "run.diff", ...subject },
    { feature: "run.revert", ...subject },
  ];
}

/** An agent changes each of `paths` in turn. Gives the command for the checkpoint's repository. */
async function compareOn(
  bench: Bench,
  root: string,
  paths: readonly string[],
  [diff, revert]: [Subject, Subject],
): Promise<string> {
  const git = `git --git-dir=${bench.folder()} --work-tree=. -c gc.auto=0 -c user.name=b -c user.email=b@localhost`;
  execSync(`${git} init -q && ${git} add -A && ${git} commit -qm checkpoint`, { cwd: root });
  const toolkit = createToolkit({ tools: fileTools({ roots: [root] }) });
  const text = (path: string): string => readFileSync(join(root, path), "utf8");
  const first = text(paths[0] as string);
  let changed: Map<string, string> | undefined;
  async function makeChanges(): Promise<void> {
    const agent = toolkit.startRun();
    for (const [index, path] of paths.entries()) {
      const lines = text(path).split("\n");
      const content = lines.with((index * 7) % (lines.length - 1), `// change ${index}`).join("\n");
      const result = await agent.call("write_file", { path, content, force: true });
      if (!result.ok) throw result.error;
    }
    changed = new Map(paths.map((path) => [path, text(path)]));
  }

  await makeChanges();
  const changedLines = (output: unknown): string[] | undefined =>
    String(output)
      .match(/^\+\/\/ change.*/gm)
      ?.sort();
  const reading = { cwd: root, answer: changedLines };
  await bench.compare({
    ...diff,
    contenders: [
      shell("Toolrail", "toolrail run.diff", reading),
      shell(PEER, `${git} add -A && ${git} diff --cached HEAD`, reading),
    ],
  });

  const answer = (): string => text(paths[0] as string);
  const isReverted = (): boolean => answer() === first;
  await bench.compare({
    ...revert,
    contenders: [
      shell("Toolrail", "toolrail run.revert", {
        cwd: root,
        answer,
        reset: () => isReverted() && makeChanges(),
      }),
      shell(PEER, `${git} add -A && ${git} checkout -q HEAD -- .`, {
        cwd: root,
        answer,
        reset() {
          for (const [path, content] of changed ?? []) writeFileSync(join(root, path), content);
        },
      }),
    ],
  });
  return git;
}
