export { type JsonKind, kindOf } from "./byte.ts";
export { type JsonPiecesOptions, jsonPieces } from "./json-pieces.ts";
export type { JsonText } from "./json-text.ts";
export { JsonWriter, type LayoutOptions } from "./json-writer.ts";
export { type ParseOptions, parseJson } from "./parse-json.ts";
export { type Pausable, runPaced } from "./pausable.ts";
export { type ReadJsonOptions, readJson } from "./read-json.ts";
export { JsonSelector, SHORT_INPUT_BYTES } from "./selector.ts";
export { Spool } from "./spool.ts";
