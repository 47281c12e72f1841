import { Worker } from "node:worker_threads";

const WATCH_STDIN = `
  const { Socket } = require("node:net");
  const die = () => process.kill(process.pid, "SIGKILL");
  new Socket({ fd: 0, writable: false }).on("error", die).on("close", die).resume();
`;

/**
 * The parent holds this process's stdin open, and the system closes it however the parent ends.
 * A thread waits for that, since the main one may be inside an endless query.
 */
export function dieWithParent(): void {
  new Worker(WATCH_STDIN, { eval: true });
}
