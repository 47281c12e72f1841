import * as z from "zod";
import { type ByteSource, isByteStream } from "./byte-stream.ts";

/**
 * ```ts
 * input: z.object({ content: byteSource().describe("What to store.") })
 * ```
 * The schema of an argument that takes text, bytes or a stream. A model sees it as a string.
 */
export function byteSource(): z.ZodType<ByteSource, ByteSource> {
  return z
    .custom<ByteSource>(
      (value) => typeof value === "string" || value instanceof Uint8Array || isByteStream(value),
      "expected a string, bytes or a stream",
    )
    .meta({ type: "string" });
}
