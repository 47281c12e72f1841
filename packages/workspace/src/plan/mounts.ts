import { existsSync, readFileSync } from "node:fs";
import { FileToolError, isWithin } from "@toolrail/validators";
import type { Operation } from "../store/operation.ts";

const MOUNT_TABLE = "/proc/self/mountinfo";

/** A mount point can be neither renamed nor deleted, and what is in it belongs elsewhere. */
export function refuseMountPoints(
  operation: Operation,
  path: string,
  { below = false } = {},
): void {
  const mount = mountPoints().find((each) => (below ? isWithin(each, path) : each === path));
  if (!mount) return;
  throw new FileToolError({
    code: "INVALID_PATH",
    message: `${operation.show(mount)} is a mount point, which cannot be moved or deleted.`,
    suggestion: "Nothing was changed. Unmount it first, or name the other entries one by one.",
    path: operation.show(path),
  });
}

/** From proc_pid_mountinfo(5): the fifth field, in which spaces and the like are octal escapes. */
function mountPoints(): string[] {
  if (!existsSync(MOUNT_TABLE)) return [];
  return readFileSync(MOUNT_TABLE, "utf8")
    .split("\n")
    .flatMap((line) => line.split(" ")[4] ?? [])
    .map((field) =>
      field.replace(/\\(\d{3})/g, (_, code) => String.fromCharCode(Number.parseInt(code, 8))),
    );
}
