import {
  closeSync,
  mkdtempSync,
  openSync,
  readdirSync,
  realpathSync,
  rmSync,
  statfsSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { basename, dirname, join, relative } from "node:path";
import { type ByteSource, borrowChunks, ToolError } from "@toolrail/core";
import type { Inputs } from "./inputs.ts";
import type { PipedFile } from "./piped-files.ts";

const FOLDER_PREFIX = "toolrail-input-";
const ABANDONED_AFTER_MS = 24 * 60 * 60 * 1000;

/**
 * Piped input as regular files in a private folder. Tools measure a file, seek in it and hand its
 * path to other threads and processes, and a pipe allows none of that.
 */
export class InputCopies {
  readonly folder: string;
  /** By each form in which a tool may show a copy's path, the name that the user gave. */
  readonly #names = new Map<string, string>();
  /** Endless input must not fill the disk. */
  #room: number;

  constructor() {
    try {
      // /dev/shm is memory, and no sandbox reaches into /dev.
      const parent = realpathSync(tmpdir()).replace(/^\/dev\/.*/, "/tmp");
      const { bavail, bsize } = statfsSync(parent);
      this.#room = (bavail * bsize) / 2;
      this.folder = mkdtempSync(join(parent, FOLDER_PREFIX));
    } catch (cause) {
      throw copyFailed(cause);
    }
  }

  /** Copies each pipe to its end, and gives `args` with the copies' paths in place of the names. */
  async takeIn(
    args: Record<string, unknown>,
    files: readonly PipedFile[],
    inputs: Inputs,
    signal: AbortSignal,
  ): Promise<Record<string, unknown>> {
    const paths = new Map<number, string>();
    const sources = new Map<string, ByteSource>();
    const replaced = { ...args };
    for (const { field, descriptor } of files) {
      const { fd, name } = descriptor;
      const path = paths.get(fd) ?? join(this.folder, basename(name));
      if (!paths.has(fd)) {
        paths.set(fd, path);
        sources.set(path, inputs.open(descriptor, { mayBlock: false }));
        this.#names.set(path, name).set(relative(process.cwd(), path), name);
      }
      replaced[field] = mapStrings(replaced[field], (text) => (text === name ? path : text));
    }
    // Side by side, as one `tee` may be feeding them all.
    await Promise.all([...sources].map(([path, source]) => this.#copy(source, path, signal)));
    return replaced;
  }

  /** A result or message as if the tool had read the pipes themselves. */
  restoreNames<Value>(value: Value): Value {
    const folderName = basename(this.folder);
    const longestFirst = [...this.#names].sort(([left], [right]) => right.length - left.length);
    return mapStrings(value, (text) =>
      text.includes(folderName)
        ? longestFirst.reduce((restored, [path, name]) => restored.replaceAll(path, name), text)
        : text,
    ) as Value;
  }

  /** Also removes what killed commands have left. */
  remove(): void {
    rmSync(this.folder, { recursive: true, force: true });
    const parent = dirname(this.folder);
    try {
      for (const name of readdirSync(parent)) {
        if (!name.startsWith(FOLDER_PREFIX)) continue;
        const { uid, mtimeMs } = statSync(join(parent, name));
        const isAbandoned = uid === process.getuid?.() && Date.now() - mtimeMs > ABANDONED_AFTER_MS;
        if (isAbandoned) rmSync(join(parent, name), { recursive: true });
      }
    } catch {
      // Another command was quicker, or the temp directory cannot be listed.
    }
  }

  async #copy(source: ByteSource, path: string, signal: AbortSignal): Promise<void> {
    let file: number | undefined;
    try {
      file = openSync(path, "wx");
      for await (const chunk of borrowChunks(source, signal)) {
        this.#room -= chunk.length;
        if (this.#room < 0) throw new Error("it would take over half of the free space");
        writeFileSync(file, chunk);
      }
    } catch (cause) {
      throw ToolError.isInstance(cause) ? cause : copyFailed(cause);
    } finally {
      if (file !== undefined) closeSync(file);
    }
  }
}

function mapStrings(value: unknown, change: (text: string) => string): unknown {
  if (typeof value === "string") return change(value);
  if (Array.isArray(value)) return value.map((item) => mapStrings(item, change));
  if (!value || Object.getPrototypeOf(value) !== Object.prototype) return value;
  return Object.fromEntries(
    Object.entries(value).map(([key, item]) => [key, mapStrings(item, change)]),
  );
}

function copyFailed(cause: unknown): ToolError {
  return new ToolError({
    code: "SPILL_FAILED",
    message: `Piped input could not be held in a temporary file: ${ToolError.from(cause).message}.`,
    suggestion: "Send less, or set TMPDIR to a writable folder with enough room.",
    cause,
  });
}
