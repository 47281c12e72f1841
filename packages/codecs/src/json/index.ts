export { Byte, type JsonKind, kindOf } from "./byte.ts";
export { countCharacters } from "./count-characters.ts";
export {
  canonicalNumber,
  compareNumbers,
  type ExactNumber,
  isInteger,
  isMultiple,
  isNumber,
  numberText,
  rounded,
} from "./exact-numbers.ts";
export { isEqual, numberOrder } from "./is-equal.ts";
export { type JsonPiecesOptions, jsonPieces } from "./json-pieces.ts";
export { JsonText } from "./json-text.ts";
export { JsonWriter, type LayoutOptions } from "./json-writer.ts";
export { type ParseOptions, parseJson } from "./parse-json.ts";
export { type Pausable, runPaced } from "./pausable.ts";
export { type ReadJsonOptions, readJson } from "./read-json.ts";
export { JsonScanner } from "./scanner.ts";
export { JsonSelector, SHORT_INPUT_BYTES } from "./selector.ts";
export { Spool } from "./spool.ts";
export { utf8Chunks } from "./utf8-chunks.ts";
