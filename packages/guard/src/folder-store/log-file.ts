import * as fs from "node:fs";
import { promisify } from "node:util";
import { hasErrno } from "@toolrail/core";

const HEADER = "toolrail guard log 1\n";
const NEWLINE = 10;
const fdatasync = promisify(fs.fdatasync);

/**
 * One generation of a log, `<number>.log`, to which any process appends lines. The system never
 * interleaves two appends, so all processes read the same lines in the same order.
 */
export class LogFile {
  /** How far it has been read. */
  size = HEADER.length;
  #flushes = 0;
  #isClosed = false;

  private constructor(
    private readonly folder: string,
    private readonly generation: number,
    private readonly descriptor: number,
  ) {}

  /** The latest generation. The first one begins with `firstLines`. */
  static open(folder: string, firstLines: string): LogFile {
    for (;;) {
      fs.mkdirSync(folder, { recursive: true, mode: 0o700 });
      const generation = latestIn(folder);
      if (generation === 0) {
        publish(folder, 1, firstLines);
        continue;
      }
      const path = `${folder}/${generation}.log`;
      const flags = fs.constants.O_RDWR | fs.constants.O_APPEND;
      const descriptor = unless("ENOENT", () => fs.openSync(path, flags));
      if (descriptor === undefined) continue;
      const file = new LogFile(folder, generation, descriptor);
      // A slow process may have published this number again after its first file was removed.
      const isLatest = latestIn(folder) === generation;
      if (isLatest && file.#read(0, HEADER.length).toString() === HEADER) return file;
      file.close();
      if (isLatest) throw new Error(`${path} is damaged. Removing it resets the limits in it.`);
    }
  }

  /** The whole lines that are new. The file is not intact once it has been removed or cut short. */
  readLines(): { lines: string[]; isIntact: boolean } {
    const { size, nlink } = fs.fstatSync(this.descriptor);
    if (size < this.size) return { lines: [], isIntact: false };
    const bytes = this.#read(this.size, size - this.size);
    const lines: string[] = [];
    let start = 0;
    for (let end = bytes.indexOf(NEWLINE); end >= 0; end = bytes.indexOf(NEWLINE, start)) {
      if (end > start) lines.push(bytes.toString("utf8", start, end));
      start = end + 1;
    }
    this.size += start;
    return { lines, isIntact: nlink > 0 };
  }

  append(line: string): void {
    // The first break ends whatever a killed process left half written.
    const bytes = Buffer.from(`\n${line}\n`);
    if (fs.writeSync(this.descriptor, bytes) < bytes.length) throw new Error("The disk is full.");
  }

  async flush(): Promise<void> {
    this.#flushes++;
    try {
      await fdatasync(this.descriptor);
    } finally {
      if (--this.#flushes === 0 && this.#isClosed) fs.closeSync(this.descriptor);
    }
  }

  /** Begins the next generation, unless another process has, and removes what it replaces. */
  succeed(firstLines: () => string): void {
    const { folder, generation } = this;
    if (latestIn(folder) === generation) publish(folder, generation + 1, firstLines());
    for (const name of fs.readdirSync(folder)) {
      if (Number.parseInt(name, 10) <= generation) fs.rmSync(`${folder}/${name}`, { force: true });
    }
  }

  close(): void {
    this.#isClosed = true;
    if (this.#flushes === 0) fs.closeSync(this.descriptor);
  }

  #read(position: number, length: number): Buffer {
    const buffer = Buffer.allocUnsafe(length);
    return buffer.subarray(0, length && fs.readSync(this.descriptor, buffer, 0, length, position));
  }
}

function latestIn(folder: string): number {
  const logs = fs.readdirSync(folder).filter((name) => /^\d+\.log$/.test(name));
  return Math.max(0, ...logs.map((name) => Number.parseInt(name, 10)));
}

/** A link, unlike a rename, fails if the name is taken: of several processes, the first wins. */
function publish(folder: string, generation: number, lines: string): void {
  const draft = `${folder}/${generation}.${crypto.randomUUID()}.draft`;
  try {
    fs.writeFileSync(draft, HEADER + lines, { mode: 0o600, flush: true });
    unless("EEXIST", () =>
      unless("ENOENT", () => fs.linkSync(draft, `${folder}/${generation}.log`)),
    );
  } finally {
    fs.rmSync(draft, { force: true });
  }
  // Windows cannot flush a folder.
  if (process.platform === "win32") return;
  const descriptor = fs.openSync(folder, "r");
  try {
    fs.fsyncSync(descriptor);
  } finally {
    fs.closeSync(descriptor);
  }
}

function unless<Result>(code: string, work: () => Result): Result | undefined {
  try {
    return work();
  } catch (error) {
    if (hasErrno(error, code)) return undefined;
    throw error;
  }
}
