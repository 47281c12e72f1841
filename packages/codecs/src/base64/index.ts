export { decodeBase64, decodeBase64Chunks, sniffBase64 } from "./decode-base64.ts";
export { encodeBase64Chunks } from "./encode-base64.ts";
