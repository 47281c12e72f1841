import { readFileSync, readlinkSync, statSync } from "node:fs";
import { hostname, uptime } from "node:os";
import { hasErrno } from "@toolrail/core";

/** A process on another machine or in another container counts as gone once its file is this old. */
export const LEASE_MS = 4000;
/** The owner of a file that was given up, for the next process to recover. */
export const NOBODY = "nobody";

let identity: string | undefined;

/** This process, as `<process table>-<pid>-<start time>`. The start time tells reused pids apart. */
export function thisOwner(): string {
  const { hash } = process.getBuiltinModule("node:crypto");
  identity ??= `${hash("sha256", processTable()).slice(0, 8)}-${process.pid}-${startTime(process.pid) ?? ""}`;
  return identity;
}

export function pidOf(owner: string): number {
  return Number(owner.split("-")[1]);
}

/**
 * Whether the owner of a lock or journal will never come back to it. A process that is merely
 * stopped or slow keeps what it holds.
 */
export function isGone(owner: string, file: string): boolean {
  if (owner === thisOwner()) return false;
  if (owner === NOBODY) return true;
  const [table, , started] = owner.split("-");
  if (table !== thisOwner().split("-")[0]) return ageOf(file) > LEASE_MS;
  if (started) return startTime(pidOf(owner)) !== started;
  return !exists(pidOf(owner)) || ageOf(file) > uptime() * 1000;
}

/** Differs between machines, and on Linux between boots and between containers. */
function processTable(): string {
  try {
    return readFileSync("/proc/sys/kernel/random/boot_id") + readlinkSync("/proc/self/ns/pid");
  } catch {
    return hostname();
  }
}

/** From proc_pid_stat(5). A process that was killed but not yet reaped has none. */
function startTime(pid: number): string | undefined {
  try {
    const stat = readFileSync(`/proc/${pid}/stat`, "utf8");
    const fields = stat.slice(stat.lastIndexOf(")") + 2).split(" ");
    // Its other threads may still be finishing a system call.
    const isDead = (fields[0] === "Z" || fields[0] === "X") && Number(fields[17]) <= 1;
    return isDead ? undefined : fields[19];
  } catch (error) {
    if (hasErrno(error, "EMFILE", "ENFILE", "ENOMEM")) throw error;
    return undefined;
  }
}

function exists(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return hasErrno(error, "EPERM");
  }
}

function ageOf(file: string): number {
  return Date.now() - (statSync(file, { throwIfNoEntry: false })?.mtimeMs ?? Date.now());
}
