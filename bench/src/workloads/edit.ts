import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileDigest } from "../harness/programs.ts";
import type { Scene, Workload } from "../harness/workload.ts";
import { counterEdit, textWithCounter } from "../inputs/counter-text.ts";

/** Ten times the large size stays within the 10 MB that these tools hold in memory. */
const sized: Pick<Workload, "sizes" | "unit"> = { sizes: [7000, 900_000], unit: "bytes" };
const texts = new Map<number, string>();

function writeText(name: string, { folder, size, round }: Scene): void {
  const text = texts.get(size) ?? textWithCounter(size);
  texts.set(size, text);
  writeFileSync(
    join(folder, name),
    text.replace(counterEdit(0).oldText, counterEdit(round).oldText),
  );
}

const oneFile: Pick<Workload, "prepare" | "reset" | "answer"> = {
  prepare: () => {},
  reset: (scene) => writeText("a.ts", scene),
  answer: (_, { folder }) => fileDigest(join(folder, "a.ts")),
};

function editArguments({ folder, round }: Scene): object {
  return { path: join(folder, "a.ts"), edits: [counterEdit(round)] };
}

function patchFor({ round }: Scene): string {
  const { oldText, newText } = counterEdit(round);
  return `--- a/a.ts\n+++ b/a.ts\n@@ -1 +1 @@\n-${oldText}\n+${newText}\n`;
}

export const workloads: Workload[] = [
  {
    tool: "edit_file",
    ...sized,
    ...oneFile,
    args: editArguments,
    officialCall: (scene) => ({ tool: "edit_file", args: editArguments(scene) }),
  },
  {
    tool: "apply_patch",
    ...sized,
    ...oneFile,
    args: (scene) => ({ patch: patchFor(scene) }),
    program: {
      name: "patch",
      line: (scene) => `patch -p1 --no-backup-if-mismatch <<'END'\n${patchFor(scene)}END`,
    },
  },
  {
    tool: "ensure_line",
    ...sized,
    ...oneFile,
    args: ({ round }) => ({ path: "a.ts", line: `// ${round}` }),
  },
  {
    tool: "diff_files",
    ...sized,
    prepare(scene) {
      writeText("a.ts", scene);
      writeText("b.ts", { ...scene, round: 1 });
    },
    args: () => ({ from: "a.ts", to: "b.ts" }),
    program: { name: "diff", line: () => "diff -u a.ts b.ts || test $? = 1" },
    answer: (output) => output.slice(output.indexOf("@@")),
  },
];
