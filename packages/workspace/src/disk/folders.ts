import { mkdirSync, rmdirSync } from "node:fs";
import { hasErrno } from "@toolrail/core";
import { stateAt } from "./file-state.ts";

export function makeFolder(path: string, mode: number): void {
  try {
    mkdirSync(path, mode);
  } catch (error) {
    // Two changes may both need the same new parent.
    if (!hasErrno(error, "EEXIST") || stateAt(path)?.type !== "folder") throw error;
  }
}

export function removeIfEmpty(folder: string): void {
  try {
    rmdirSync(folder);
  } catch {
    // It is in use, or gone.
  }
}
