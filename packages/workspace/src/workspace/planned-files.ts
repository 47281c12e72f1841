import { decodeText } from "@toolrail/codecs/text";
import { type ByteSource, isByteStream, ToolError } from "@toolrail/core";
import { FileSizeError, type ValidateOptions } from "@toolrail/validators";
import type { Change, WriteResult } from "../plan/change.ts";
import { planCopy } from "../plan/plan-copy.ts";
import { Staged } from "../staging/staging.ts";
import { encodeForFile } from "../text/encode-for-file.ts";

const WRITE: ValidateOptions = { access: "write" };
/** For what may be a link or a folder. Each file in it is judged once that is known. */
const ENTRY: ValidateOptions = { access: "write", followLink: false, kind: "folder" };

/** The files as they will be after the steps planned so far. Nothing shows until the plan returns. */
export class PlannedFiles {
  readonly #change: Change;
  /** Steps run one at a time, also when the plan starts several at once or forgets to wait. */
  #queue: Promise<unknown> = Promise.resolve();
  #hasEnded = false;

  private constructor(change: Change) {
    this.#change = change;
  }

  /** @internal */
  static async run<Value>(
    change: Change,
    plan: (files: PlannedFiles) => Value | Promise<Value>,
  ): Promise<Value> {
    const files = new PlannedFiles(change);
    try {
      const value = await plan(files);
      await files.#queue;
      return value;
    } finally {
      files.#hasEnded = true;
      await files.#queue.catch(() => {});
    }
  }

  exists(path: string): Promise<boolean> {
    return this.#step((change) => change.stat(this.#real(path, { kind: "folder" })) !== null);
  }

  read(path: string): Promise<Buffer> {
    return this.#step((change) => {
      const realPath = this.#real(path);
      change.existing(realPath);
      return Buffer.from(change.read(change.sourceOf(realPath)));
    });
  }

  /** In whatever encoding the file has. */
  async readText(path: string): Promise<string> {
    return (await decodeText(await this.read(path))).text;
  }

  /** Text keeps the file's encoding and line endings. Bytes are stored exactly. */
  write(path: string, content: ByteSource): Promise<void> {
    return this.#step(async (change) => {
      await writeContentTo(change, this.#real(path, WRITE), content);
    });
  }

  /** A file, a link or a whole folder, if it is there. */
  delete(path: string): Promise<void> {
    return this.#step((change) => change.delete(this.#real(path, ENTRY)));
  }

  move(from: string, to: string, { overwrite = false } = {}): Promise<void> {
    return this.#step((change) =>
      change.move(this.#real(from, ENTRY), this.#real(to, ENTRY), { overwrite }),
    );
  }

  copy(from: string, to: string, { overwrite = false } = {}): Promise<void> {
    return this.#step((change) => {
      const source = this.#real(from, { kind: "folder" });
      return planCopy(change, source, this.#real(to, { ...WRITE, kind: "folder" }), overwrite);
    });
  }

  makeFolder(path: string): Promise<void> {
    return this.#step((change) =>
      change.makeFolder(this.#real(path, { ...WRITE, kind: "folder" })),
    );
  }

  /** A step that fails abandons the whole change, even if the plan catches its error. */
  #step<Result>(step: (change: Change) => Result | Promise<Result>): Promise<Result> {
    if (this.#hasEnded) return Promise.reject(endedError());
    const result = this.#queue.then(() => step(this.#change));
    this.#queue = result;
    result.catch(() => {});
    return result;
  }

  #real(path: string, options?: ValidateOptions): string {
    return this.#change.operation.sandbox.paths.validate(path, options);
  }
}

export async function writeContentTo(
  change: Change,
  path: string,
  content: ByteSource | Staged,
): Promise<WriteResult> {
  if (content instanceof Staged || isByteStream(content)) return change.write(path, content);
  if (typeof content !== "string" && !(content instanceof Uint8Array)) {
    throw new ToolError({
      code: "INVALID_ARGUMENTS",
      message: `The content for ${change.operation.show(path)} is no string, bytes or stream.`,
      suggestion: "Turn a value into text first, as with JSON.stringify.",
    });
  }
  const [size, limit] = [Buffer.byteLength(content), change.operation.sandbox.maxWriteBytes];
  if (size > limit) {
    const suggestion = "Pass it as a stream, or raise `maxWriteBytes`.";
    throw new FileSizeError({ path: change.operation.show(path), size, limit, suggestion });
  }
  return change.write(
    path,
    typeof content === "string" ? await encodeForFile(change, path, content) : content,
  );
}

function endedError(): ToolError {
  return new ToolError({
    code: "INVALID_ARGUMENTS",
    message: "The plan of this change has already returned.",
    suggestion: "Await every step inside the plan.",
  });
}
