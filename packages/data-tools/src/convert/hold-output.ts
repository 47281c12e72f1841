import type { OutputSink } from "@toolrail/core";
import type { Sandbox } from "@toolrail/validators";
import { checkHeldBytes } from "../input/check-held-bytes.ts";

/** All that `produce` writes, or an error as soon as that is more than a tool may hold. */
export async function holdOutput(
  sandbox: Sandbox,
  produce: (sink: OutputSink) => Promise<void>,
): Promise<Buffer> {
  const chunks: Buffer[] = [];
  let length = 0;
  function write(chunk: Uint8Array): void {
    length += chunk.length;
    checkHeldBytes(length, sandbox);
    chunks.push(Buffer.from(chunk));
  }
  await produce({ format: "raw", newline: false, write });
  return Buffer.concat(chunks, length);
}
