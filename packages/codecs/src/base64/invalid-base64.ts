import { ToolError } from "@toolrail/core";

const CHECK_INPUT =
  'Base64 has only letters, digits, "+/" or "-_", line breaks and a final "=". Check what produced the input.';
const EXTRACT_FIRST =
  "If the base64 is a string inside JSON, take it out with object.getattr first.";

export function invalidBase64(message: string, suggestion: string): ToolError {
  return new ToolError({ code: "INVALID_BASE64", message, suggestion });
}

export function unexpectedByte(byte: number, line: number, column: number): ToolError {
  const character = String.fromCharCode(byte);
  const isPrintable = byte >= 0x20 && byte < 0x7f;
  const shown = isPrintable ? `'${character}'` : `byte 0x${byte.toString(16).padStart(2, "0")}`;
  return invalidBase64(
    `The input is not base64: unexpected ${shown} at line ${line}, column ${column}.`,
    '"{[\\'.includes(character) ? EXTRACT_FIRST : CHECK_INPUT,
  );
}

export function cutShort(): ToolError {
  return invalidBase64(
    "The input is not whole base64: it ends in the middle of a byte or of its padding.",
    "It was probably cut short, or is plain text. Check what produced it.",
  );
}
