import { spawnSync } from "node:child_process";

const IN_PSEUDO_TERMINAL = `
import os, pty, sys
pid, terminal = pty.fork()
if pid == 0:
    os.execvp("bash", ["bash", "-c", sys.argv[1]])
try:
    while data := os.read(terminal, 65536):
        sys.stdout.buffer.write(data)
except OSError:
    pass
sys.exit(os.waitstatus_to_exitcode(os.waitpid(pid, 0)[1]))`;

/** Runs a shell line on a real terminal, and gives what appeared there. Needs python3. */
export function onTerminal(line: string, options = {}) {
  const { stdout, status } = spawnSync("python3", ["-c", IN_PSEUDO_TERMINAL, line], {
    encoding: "utf8",
    ...options,
  });
  return { screen: stdout.replaceAll("\r\n", "\n"), status };
}
