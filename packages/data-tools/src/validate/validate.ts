import { readJson } from "@toolrail/codecs/json";
import {
  type ByteSource,
  borrowChunks,
  isByteStream,
  type OutputSink,
  Pacer,
  type ToolContext,
} from "@toolrail/core";
import type { Sandbox } from "@toolrail/validators";
import { convertToSink } from "../convert/convert.ts";
import { withInput } from "../input/with-input.ts";
import { withSource } from "../input/with-source.ts";
import { jsonLinesOf, paced, withSpool, writeChunks } from "../input/write-chunks.ts";
import type { ValidateArguments, Validated } from "./data-validate.ts";
import { HeldInput } from "./held-input.ts";
import { Inspection } from "./inspection.ts";
import { compileSchema } from "./schema/compile-schema.ts";

const PIECE_BYTES = 256 * 1024;

/** Hears of the input as it is checked. */
interface Listener {
  /** Every byte, in order. The chunk is borrowed. */
  add?(chunk: Buffer): void | Promise<void>;
  /** All documents up to this byte are valid. */
  passUpTo?(end: number): Promise<void>;
}

export async function validateToValue(
  args: ValidateArguments,
  sandbox: Sandbox,
  context: ToolContext,
): Promise<Validated> {
  if (args.file === undefined && !isByteStream(args.input)) {
    return { documents: await validate(args, sandbox, context, {}), data: args.input };
  }
  const chunks: Buffer[] = [];
  let length = 0;
  const documents = await validate(args, sandbox, context, {
    add(chunk) {
      length += chunk.length;
      if (length <= sandbox.maxReadBytes) chunks.push(Buffer.from(chunk));
    },
  });
  return { documents, data: length <= sandbox.maxReadBytes ? Buffer.concat(chunks) : undefined };
}

/** Holds the input back until all of it has passed, so that a later stage never gets half of it. */
export function validateToSink(
  args: ValidateArguments,
  sandbox: Sandbox,
  context: ToolContext,
  sink: OutputSink,
): Promise<void> {
  const { signal, notice } = context;
  const isVerbatim = sink.format === "raw" || sink.format === "text";
  return withSpool(async (spool) => {
    const held = new HeldInput(spool, args.live && isVerbatim ? sink : undefined);
    await validate(args, sandbox, context, held);
    if (isVerbatim) return writeChunks(spool.chunks(), sink, signal);
    return convertToSink(
      { input: paced(spool.chunks(), signal), to: "json", sandbox, signal, notice },
      sink,
    );
  });
}

/** Gives the number of documents, or throws what is wrong with them. */
async function validate(
  args: ValidateArguments,
  sandbox: Sandbox,
  { signal }: ToolContext,
  listener: Listener,
): Promise<number> {
  const { maxReadBytes } = sandbox;
  const pacer = new Pacer(signal);
  const schema = await compileSchema(args.schema, sandbox, pacer);
  const inspection = new Inspection(schema, maxReadBytes, pacer, signal);

  async function* overheard(source: ByteSource): AsyncGenerator<Buffer, void> {
    for await (const chunk of borrowChunks(source, signal)) {
      for (let start = 0; start < chunk.length; start += PIECE_BYTES) {
        const piece = chunk.subarray(start, start + PIECE_BYTES);
        await listener.add?.(piece);
        yield piece;
      }
    }
  }

  await withSource(args, sandbox, (source) => {
    const bytes = "bytes" in source ? source.bytes : jsonLinesOf([source.value], false, signal);
    const limits = { signal, maxPickleBytes: maxReadBytes };
    return withInput({ input: overheard(bytes) }, sandbox, limits, async (input) => {
      const json =
        input.format === "json" ? input.source : jsonLinesOf(input.values, false, signal);
      for await (const texts of readJson(json, { allowNan: false, signal })) {
        await inspection.check(texts);
        if (!args.live) continue;
        await listener.passUpTo?.(inspection.validEnd);
        // A live stream may never end, so its first invalid document is reported at once.
        inspection.throwIfInvalid();
      }
    });
  });
  inspection.throwIfInvalid();
  return inspection.documents;
}
