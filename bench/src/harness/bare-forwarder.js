// The least that a proxy can do.
import { spawn } from "node:child_process";

const server = spawn(process.argv[2], process.argv.slice(3), {
  stdio: ["pipe", "pipe", "inherit"],
});
process.stdin.pipe(server.stdin);
server.stdout.pipe(process.stdout);
