import { type OptionNames, refuseUnknownOptions } from "../errors/refuse-unknown-options.ts";
import { type ByteSource, ByteStream, isByteStream, toBuffer } from "./byte-stream.ts";

/**
 * The non-empty chunks of a source. A chunk is valid only until the next one is asked for:
 * copy what you keep. An abort of `signal` also ends a wait for a source that has gone quiet.
 */
export async function* borrowChunks(
  source: ByteSource,
  signal?: AbortSignal,
): AsyncGenerator<Buffer, void> {
  signal?.throwIfAborted();
  if (!isByteStream(source)) {
    if (source.length > 0) yield toBuffer(source);
    return;
  }
  const chunks = source instanceof ByteStream ? source.borrow() : source;
  for await (const chunk of signal ? untilAborted(chunks, signal) : chunks) {
    if (chunk.length > 0) yield toBuffer(chunk);
  }
}

export interface CollectOptions {
  maxBytes: number;
  /** The error to throw as soon as `maxBytes` is passed. */
  tooLarge: () => Error;
  signal?: AbortSignal | undefined;
}

const COLLECT_OPTIONS: OptionNames<CollectOptions> = {
  maxBytes: true,
  tooLarge: true,
  signal: true,
};

/** A whole source in memory. */
export async function collectBytes(source: ByteSource, options: CollectOptions): Promise<Buffer> {
  refuseUnknownOptions("collectBytes", options, COLLECT_OPTIONS);
  const { maxBytes, tooLarge, signal } = options;
  if (!isByteStream(source)) {
    if (Buffer.byteLength(source) > maxBytes) throw tooLarge();
    return toBuffer(source);
  }
  const chunks: Buffer[] = [];
  let length = 0;
  for await (const chunk of borrowChunks(source, signal)) {
    length += chunk.length;
    if (length > maxBytes) throw tooLarge();
    chunks.push(Buffer.from(chunk));
  }
  return Buffer.concat(chunks, length);
}

export interface Peeked {
  /** At least the bytes asked for, unless the source is shorter. Yours to keep. */
  head: Buffer;
  /** The whole source, `head` included, in borrowed chunks. */
  chunks: AsyncGenerator<Buffer, void>;
}

/** Looks at the start of a source, to recognise its format, without using it up. */
export async function peekBytes(
  source: ByteSource,
  length: number,
  signal?: AbortSignal,
): Promise<Peeked> {
  const rest = borrowChunks(source, signal);
  if (!isByteStream(source)) return { head: toBuffer(source), chunks: rest };
  let head: Buffer = Buffer.alloc(0);
  while (head.length < length) {
    const next = await rest.next();
    if (next.done) break;
    head = Buffer.concat([head, next.value]);
  }
  return { head, chunks: prepend(head, rest) };
}

async function* prepend(
  head: Buffer,
  rest: AsyncGenerator<Buffer, void>,
): AsyncGenerator<Buffer, void> {
  try {
    if (head.length > 0) yield head;
    yield* rest;
  } finally {
    await rest.return();
  }
}

async function* untilAborted<Chunk>(
  chunks: AsyncIterable<Chunk>,
  signal: AbortSignal,
): AsyncGenerator<Chunk, void> {
  const iterator = chunks[Symbol.asyncIterator]();
  let interrupt: ((reason: unknown) => void) | undefined;
  const onAbort = (): void => interrupt?.(signal.reason);
  signal.addEventListener("abort", onAbort);
  try {
    for (;;) {
      signal.throwIfAborted();
      const next = await new Promise<IteratorResult<Chunk>>((resolve, reject) => {
        interrupt = reject;
        iterator.next().then(resolve, reject);
      });
      if (next.done) return;
      yield next.value;
    }
  } finally {
    signal.removeEventListener("abort", onAbort);
    // Not awaited: a source that is stuck in a read closes only when that read ends.
    iterator.return?.().catch(() => {});
  }
}
