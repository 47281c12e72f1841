export {
  asUtf8,
  type DetectOptions,
  decodeText,
  detectEncoding,
  detectUtf8,
  loadDetector,
  UTF8,
} from "./detect-encoding.ts";
export { declaredEncoding, encodingNamed } from "./encoding-named.ts";
export { guessMultiByte, guessNotice } from "./guess-encoding.ts";
export type { TextEncoding } from "./text-encoding.ts";
export { type ToUtf8Options, toUtf8 } from "./to-utf8.ts";
