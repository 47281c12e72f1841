import type { ConfigFormat } from "@toolrail/codecs/config";
import { readJson } from "@toolrail/codecs/json";
import {
  type ByteSource,
  borrowChunks,
  isByteStream,
  type OutputSink,
  Pacer,
  type ToolContext,
  ToolError,
} from "@toolrail/core";
import type { Sandbox } from "@toolrail/validators";
import { convertToSink } from "../convert/convert.ts";
import { type Input, jsonOfInput, withBytes } from "../input/with-input.ts";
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
    const { documents } = await validate(args, sandbox, context, {});
    return { documents, data: args.input };
  }
  const chunks: Buffer[] = [];
  let length = 0;
  const { documents } = await validate(args, sandbox, context, {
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
    const { from } = await validate(args, sandbox, context, held);
    if (isVerbatim) return writeChunks(spool.chunks(), sink, signal);
    return convertToSink(
      { input: paced(spool.chunks(), signal), from, to: "json", sandbox, signal, notice },
      sink,
    );
  });
}

/** Gives the number of documents and, unless that is pickle, their format, or throws what is wrong with them. */
async function validate(
  args: ValidateArguments,
  sandbox: Sandbox,
  { signal, notice }: ToolContext,
  listener: Listener,
): Promise<{ documents: number; from: ConfigFormat | undefined }> {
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

  // Most programs refuse a comment in a .json file, so it passes only where it was asked for.
  const allowComments = args.from ? args.from === "jsonc" : /\.jsonc$/i.test(args.file ?? "");
  let from: ConfigFormat | undefined;

  async function inspect(input: Input): Promise<void> {
    if (input.format === "json") from = input.from;
    const json = jsonOfInput(input, false, signal);
    for await (const texts of readJson(json, { allowNan: false, allowComments, signal })) {
      await inspection.check(texts);
      if (!args.live) continue;
      if (from === "json") await listener.passUpTo?.(inspection.validEnd);
      // A live stream may never end, so its first invalid document is reported at once.
      inspection.throwIfInvalid();
    }
  }

  await withSource(args, sandbox, (source) => {
    const bytes = "bytes" in source ? source.bytes : jsonLinesOf([source.value], false, signal);
    const named = args.from === "jsonc" || "value" in source ? "json" : args.from;
    const options = { signal, notice, maxPickleBytes: maxReadBytes };
    return withBytes(overheard(bytes), { file: args.file, from: named }, sandbox, options, inspect);
  }).catch((error: unknown) => {
    throw explained(error, from);
  });
  inspection.throwIfInvalid();
  return { documents: inspection.documents, from };
}

/** Validation refuses two things that the other tools read: comments, and NaN. */
function explained(cause: unknown, from: ConfigFormat | undefined): unknown {
  if (!ToolError.isInstance(cause) || cause.code !== "INVALID_JSON") return cause;
  if (from === "yaml" || from === "toml") {
    return new ToolError({
      code: "NOT_REPRESENTABLE",
      message: `The ${from.toUpperCase()} holds NaN or an infinity, which JSON Schema cannot judge.`,
      suggestion: "Write a finite number or a string instead.",
      cause,
    });
  }
  if (!/found "[/\]}]"/.test(cause.message)) return cause;
  const suggestion = `${cause.suggestion} To allow comments and trailing commas, set \`from\` to jsonc.`;
  return new ToolError({ code: cause.code, message: cause.message, suggestion, cause });
}
