export { type DecodePickleOptions, decodePickle } from "./read/decode-pickle.ts";
export { pausablePlainValue, plainValue } from "./read/plain-value.ts";
export { type ReadPicklesOptions, readPickles } from "./read/read-pickles.ts";
export { isOldPickle, oldPickleError } from "./read/recognise.ts";
export { encodePickle, pausableEncodePickle } from "./write/encode-pickle.ts";
