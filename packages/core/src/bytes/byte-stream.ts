const CHUNK_BYTES = 256 * 1024;

/** Content of any size. A string stands for its UTF-8 bytes. */
export type ByteSource = string | Uint8Array | AsyncIterable<Uint8Array | string>;

/** Reads into `buffer` and gives the number of bytes read, which is 0 only at the end. */
export type ReadInto = (buffer: Buffer) => number | Promise<number>;

/**
 * ```ts
 * const stream = new ByteStream(async (buffer) => (await handle.read(buffer)).bytesRead);
 * ```
 * Bytes pulled from a file or a pipe. Iterating gives chunks to keep; `borrowChunks` reads the
 * same stream through one buffer, so that memory stays flat however much passes.
 */
export class ByteStream implements AsyncIterable<Buffer> {
  readonly #readInto: ReadInto;

  constructor(readInto: ReadInto) {
    this.#readInto = readInto;
  }

  async *borrow(): AsyncGenerator<Buffer, void> {
    const buffer = Buffer.allocUnsafeSlow(CHUNK_BYTES);
    for (;;) {
      const length = await this.#readInto(buffer);
      if (length === 0) return;
      yield buffer.subarray(0, length);
    }
  }

  async *[Symbol.asyncIterator](): AsyncGenerator<Buffer, void> {
    for await (const chunk of this.borrow()) yield Buffer.from(chunk);
  }
}

/** Whether `value` delivers its bytes over time, as stdin and Node's readable streams do. */
export function isByteStream(value: unknown): value is AsyncIterable<Uint8Array | string> {
  return typeof value === "object" && value !== null && Symbol.asyncIterator in value;
}

/** A string's UTF-8 bytes, or a `Buffer` view of bytes, without a copy. */
export function toBuffer(content: string | Uint8Array): Buffer {
  if (typeof content === "string") return Buffer.from(content);
  if (Buffer.isBuffer(content)) return content;
  return Buffer.from(content.buffer, content.byteOffset, content.byteLength);
}
