import { isByteStream, type OutputSink, type ToolContext, toJson } from "@toolrail/core";
import type { Sandbox } from "@toolrail/validators";
import { convertToSink } from "../convert/convert.ts";
import { withSource } from "../input/with-source.ts";
import { paced, withSpool, writeChunks } from "../input/write-chunks.ts";
import { compileSchema } from "./compile-schema.ts";
import type { ValidateArguments, Validated } from "./data-validate.ts";
import type { InspectOptions } from "./inspect-rest.ts";
import { inspectSource } from "./inspect-source.ts";
import { Inspection } from "./inspection.ts";

export async function validateToValue(
  args: ValidateArguments,
  sandbox: Sandbox,
  context: ToolContext,
): Promise<Validated> {
  if (args.file === undefined && !isByteStream(args.input)) {
    return { documents: await validate(args, sandbox, context, () => {}), data: args.input };
  }
  const chunks: Buffer[] = [];
  let length = 0;
  const documents = await validate(args, sandbox, context, (bytes) => {
    length += bytes.length;
    if (length <= sandbox.maxReadBytes) chunks.push(bytes);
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
    await validate(args, sandbox, context, (bytes, areValid) =>
      args.live && isVerbatim && areValid ? sink.write(bytes) : spool.append(bytes),
    );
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
  { signal, deadline }: ToolContext,
  onBytes: InspectOptions["onBytes"],
): Promise<number> {
  const inspection = new Inspection(
    await compileSchema(args.schema, sandbox),
    deadline,
    sandbox.maxReadBytes,
  );
  await withSource(args, sandbox, (source) =>
    inspectSource("bytes" in source ? source.bytes : `${toJson(source.value)}\n`, {
      inspection,
      sandbox,
      signal,
      isLive: args.live,
      onBytes,
    }),
  );
  inspection.throwIfInvalid();
  return inspection.documents;
}
