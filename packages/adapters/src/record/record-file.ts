import {
  closeSync,
  fchmodSync,
  fstatSync,
  mkdirSync,
  openSync,
  readSync,
  writeSync,
} from "node:fs";
import { dirname } from "node:path";
import { ToolError } from "@toolrail/core";
import { LINE_START, VERSION } from "./format.ts";

/** A record that is open for appending. Several processes may have the same one open. */
export class RecordFile {
  #descriptor: number | undefined;

  constructor(private readonly path: string) {
    try {
      mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
      this.#descriptor = openSync(path, "a+", 0o600);
      takeOver(this.#descriptor);
    } catch (cause) {
      this.close();
      throw this.#failure(cause);
    }
  }

  /** One `write` in append mode, which no other process's line can split and no kill can delay. */
  append(type: string, fields: object): void {
    try {
      if (this.#descriptor === undefined) throw new Error("it has been closed");
      const line = Buffer.from(`${JSON.stringify({ version: VERSION, type, ...fields })}\n`);
      if (writeSync(this.#descriptor, line) < line.length) throw new Error("the disk is full");
    } catch (cause) {
      throw this.#failure(cause);
    }
  }

  close(): void {
    if (this.#descriptor !== undefined) closeSync(this.#descriptor);
    this.#descriptor = undefined;
  }

  #failure(cause: unknown): ToolError {
    return new ToolError({
      code: "RECORD_FAILED",
      message: `The record ${this.path} cannot be written: ${ToolError.from(cause).message}.`,
      suggestion: "Record to a new file, in a folder that is writable and has room.",
      cause,
    });
  }
}

/** Makes an existing record private, and ends a line that a kill cut short. */
function takeOver(descriptor: number): void {
  const stats = fstatSync(descriptor);
  if (!stats.isFile()) return;
  const textAt = (position: number, length: number): string => {
    const bytes = Buffer.alloc(length);
    return bytes.toString("utf8", 0, readSync(descriptor, bytes, 0, length, position));
  };
  if (stats.size > 0 && !textAt(0, 100).trimStart().startsWith(LINE_START)) {
    throw new Error("the file holds something else");
  }
  if (stats.mode & 0o077) fchmodSync(descriptor, 0o600);
  if (stats.size > 0 && textAt(stats.size - 1, 1) !== "\n") writeSync(descriptor, "\n");
}
