import { type ChildProcess, spawn } from "node:child_process";

/**
 * Waits until its stdin closes, which it does however the proxy ends. It holds the server's stdin
 * open on descriptor 3 while it notes the descendants that have groups of their own: once the
 * server has exited, nothing would show whose they are. Then it closes that, and sends SIGTERM and
 * SIGKILL to those that are left, half a second apart.
 */
const SCRIPT = `
read -r _
groups="-$1 $(ps -A -o pid= -o ppid= -o pgid= | awk -v root="$1" '
  { parent[$1] = $2; group[$1] = $3 }
  END {
    for (pid in parent)
      for (above = pid; above + 0 > 1; above = parent[above])
        if (group[above] == root) { print "-" group[pid]; break }
  }')"
exec 3>&-
any_left() {
  for group in $groups; do kill -s 0 -- "$group" && return; done
}
for signal in TERM KILL; do
  for _ in 1 2 3 4 5 6 7 8 9 10; do any_left || exit; sleep 0.05; done
  for group in $groups; do kill -s "$signal" -- "$group"; done
done
`;

/**
 * Makes sure that a server which leads a process group ends with this process, also after SIGKILL,
 * and all that it started with it. The function returned ends them now.
 */
export function startWatchdog(server: ChildProcess): () => Promise<void> {
  const watchdog = spawn("/bin/sh", ["-c", SCRIPT, "toolrail-watchdog", `${server.pid}`], {
    // A signal to the proxy's whole group must not reach it.
    detached: true,
    stdio: ["pipe", "ignore", "ignore", server.stdin],
  });
  const finished = new Promise<void>((resolve) => {
    watchdog.on("exit", () => resolve());
    watchdog.on("error", () => {
      server.kill("SIGKILL");
      resolve();
    });
  });
  return () => {
    // Unlike `end`, this leaves the watchdog's copy open.
    server.stdin?.destroy();
    watchdog.stdin?.destroy();
    return finished;
  };
}
