import { execFileSync } from "node:child_process";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { heading, show } from "./narrate.ts";

const require: NodeJS.Require = createRequire(import.meta.url);
const PROGRAMS: Record<string, string> = {
  speak: fileURLToPath(new URL("speak.js", import.meta.url)),
  toolrail: join(
    dirname(require.resolve("toolrail/package.json")),
    require("toolrail/package.json").bin.toolrail,
  ),
};

export function showPipes(cwd: string): void {
  heading("The same tools in a pipe, after a tool of the demo's own");
  showPipe(
    cwd,
    "speak Welcome | toolrail object.getattr .audio_bytes | toolrail file.write out.wav",
  );
  showPipe(cwd, "toolrail file.info out.wav --format text");
}

/** Joins the processes itself, so that the tour needs no particular shell. */
export function showPipe(cwd: string, line: string): void {
  let input: Buffer = Buffer.alloc(0);
  for (const stage of line.split(" | ")) {
    const [program = "", ...args] = stage.split(" ");
    input = execFileSync(process.execPath, [PROGRAMS[program] ?? program, ...args], {
      cwd,
      input,
      stdio: "pipe",
    });
  }
  show(`$ ${line}`, input.toString());
}
