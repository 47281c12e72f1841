import { ToolError, toBuffer } from "@toolrail/core";
import { runAtOnce } from "../../json/pausable.ts";
import { MAX_PICKLE_BYTES } from "../format/limits.ts";
import { PickleReader } from "./pickle-reader.ts";

export interface DecodePickleOptions {
  /**
   * Keeps what plain JavaScript values lose, for `toJson` and `encodePickle`: every dict is a Map
   * in its own order, and a whole float such as 1.0 is a `NumberLiteral`.
   */
  exact?: boolean | undefined;
}

/**
 * ```ts
 * decodePickle(readFileSync("result.pkl")); // { audio_bytes: <Buffer 52 49 46 46>, id: 7 }
 * ```
 * The value of one pickle, in protocol 2 to 5. Nothing that it names is run or looked up.
 */
export function decodePickle(
  bytes: Uint8Array,
  { exact = false }: DecodePickleOptions = {},
): unknown {
  const reader = new PickleReader(exact, MAX_PICKLE_BYTES);
  const [building, another] = reader.write(toBuffer(bytes));
  if (another !== undefined) {
    throw new ToolError({
      code: "INVALID_PICKLE",
      message: "The input holds several pickles, where one is expected.",
      suggestion: "Pickle one list of the values instead.",
    });
  }
  reader.end();
  return building && runAtOnce(building);
}
