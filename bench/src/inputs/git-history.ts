import { execFileSync } from "node:child_process";
import { peerProgram } from "../harness/programs.ts";
import { sourceText } from "../harness/sample-data.ts";

/** A checked-out repository. Each commit after the first rewrites one of its files. */
export function writeHistory(folder: string, { commits = 1, files = 1, fileBytes = 2000 }): void {
  const data = (text: string): string => `data ${text.length}\n${text}\n`;
  const change = (file: number, seed: number): string =>
    `M 644 inline src/${file}.ts\n${data(sourceText(fileBytes, seed))}`;
  let script = "";
  for (let commit = 0; commit < commits; commit++) {
    script += `commit refs/heads/main\ncommitter Ada <ada@example.com> ${1.7e9 + commit} +0000\n`;
    script += data(`Change ${commit}`);
    if (commit > 0) script += change(commit % files, files + commit);
    else for (let file = 0; file < files; file++) script += change(file, file);
  }
  const git = peerProgram("git");
  execFileSync(git, ["init", "--quiet", "--initial-branch=main", folder]);
  execFileSync(git, ["-C", folder, "fast-import", "--quiet"], { input: script });
  execFileSync(git, ["-C", folder, "reset", "--quiet", "--hard"]);
}
