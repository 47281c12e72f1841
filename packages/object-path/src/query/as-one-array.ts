import { readJson, SHORT_INPUT_BYTES } from "@toolrail/codecs/json";
import type { ByteSource } from "@toolrail/core";

const COMMA: Buffer = /* @__PURE__ */ Buffer.from(",");

/** All documents as the elements of one array, in flat memory. */
export async function* asOneArray(
  json: ByteSource,
  signal: AbortSignal | undefined,
): AsyncGenerator<Buffer> {
  const pieces: Buffer[] = [Buffer.from("[")];
  let isFirst = true;
  for await (const texts of readJson(json, { allowComments: true, signal })) {
    for (const text of texts) {
      if (!isFirst) pieces.push(COMMA);
      isFirst = false;
      if (text.byteLength <= SHORT_INPUT_BYTES) pieces.push(text.bytes());
      else {
        yield Buffer.concat(pieces.splice(0));
        yield* text.chunks();
      }
    }
    yield Buffer.concat(pieces.splice(0));
  }
  yield Buffer.from("]");
}
