import { isUtf8 } from "node:buffer";
import { type ByteSource, borrowChunks } from "@toolrail/core";
import { mayBecomeMark } from "./byte-order-marks.ts";
import { type DetectOptions, judge, UTF8 } from "./detect-encoding.ts";
import { declaredEncoding } from "./encoding-named.ts";
import { Sample } from "./sample.ts";
import { NO_BYTES, type TextEncoding } from "./text-encoding.ts";
import { finishedLength, REPLACEMENT } from "./utf8.ts";

const DECODE_BYTES = 32 * 1024;

type Chunks = AsyncGenerator<Buffer, void>;

export interface ToUtf8Options extends DetectOptions {
  /**
   * With false, whatever has no byte order mark is UTF-8. Nothing is then held back for a sample,
   * which matters to a live stream. Default: true.
   */
  guess?: boolean | undefined;
  /** Hears the encoding once it is known, which for plain ASCII is at the end. */
  onEncoding?: ((encoding: TextEncoding) => void) | undefined;
  /** Hears, perhaps more than once, of bytes that are not valid in that encoding. */
  onStrayBytes?: ((encoding: TextEncoding) => void) | undefined;
}

/**
 * ```ts
 * for await (const chunk of toUtf8(process.stdin)) scanner.write(chunk);
 * ```
 * Text of any size and encoding as UTF-8 without a byte order mark. UTF-8 passes through unchanged.
 * A chunk may end inside a character, and is valid only until the next one is asked for.
 */
export async function* toUtf8(source: ByteSource, options: ToUtf8Options = {}): Chunks {
  const { guess = true, signal, onEncoding, onStrayBytes } = options;
  const rest = borrowChunks(source, signal);
  try {
    const head = await readHead(rest);
    let encoding = await declaredEncoding(head, options.encoding);
    let held = [head.subarray(encoding?.bom.length)];

    if (!encoding && guess) {
      const sample = new Sample();
      held = [];
      for (let chunk: Buffer | undefined = head; chunk; ) {
        // ASCII reads the same in every encoding that can be guessed, so it need not wait.
        const plain = sample.add(chunk);
        if (plain > 0) yield chunk.subarray(0, plain);
        if (plain < chunk.length) held.push(Buffer.from(chunk.subarray(plain)));
        chunk = sample.isFull ? undefined : ((await rest.next()).value ?? undefined);
      }
      encoding = await judge(sample);
    }

    encoding ??= UTF8;
    onEncoding?.(encoding);
    yield* transcode(join(held, rest), encoding, onStrayBytes);
  } finally {
    await rest.return();
  }
}

async function* transcode(
  source: ByteSource,
  encoding: TextEncoding,
  onStrayBytes: ToUtf8Options["onStrayBytes"],
): Chunks {
  const chunks = borrowChunks(source);
  const report = onStrayBytes && (() => onStrayBytes(encoding));
  if (encoding.name === "utf-8") return yield* report ? checkUtf8(chunks, report) : chunks;
  const decoder = encoding.decoder();
  const toBytes = (text: string): Buffer => {
    if (report && text.includes(REPLACEMENT)) report();
    return Buffer.from(text);
  };
  for await (const chunk of chunks) {
    // Small strings die young, which keeps memory flat.
    for (let at = 0; at < chunk.length; at += DECODE_BYTES) {
      const text = decoder.write(chunk.subarray(at, at + DECODE_BYTES));
      if (text) yield toBytes(text);
    }
  }
  const last = decoder.end();
  if (last) yield toBytes(last);
}

async function* checkUtf8(chunks: Chunks, report: () => void): Chunks {
  let unfinished = NO_BYTES;
  for await (const chunk of chunks) {
    const bytes = unfinished.length > 0 ? Buffer.concat([unfinished, chunk]) : chunk;
    const end = finishedLength(bytes);
    if (!isUtf8(bytes.subarray(0, end))) report();
    unfinished = Buffer.from(bytes.subarray(end));
    yield chunk;
  }
  if (unfinished.length > 0) report();
}

async function readHead(chunks: Chunks): Promise<Buffer> {
  let head = NO_BYTES;
  while (mayBecomeMark(head)) {
    const kept = Buffer.from(head);
    const next = await chunks.next();
    if (next.done) return kept;
    head = kept.length === 0 ? next.value : Buffer.concat([kept, next.value]);
  }
  return head;
}

async function* join(held: Buffer[], rest: Chunks): Chunks {
  yield* held;
  yield* rest;
}
