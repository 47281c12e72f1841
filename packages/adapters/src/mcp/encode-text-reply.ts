import type { RequestId } from "@modelcontextprotocol/server";

const PIECE_CHARS = 32 * 1024;
const BACKSLASH = 0x5c;
const LETTER_U = 0x75;
const CLOSING: Buffer = Buffer.from('"}]}}\n');

/** For each byte that JSON escapes, what follows the backslash: `n`, or `u001b`. */
const ESCAPES: string[] = Array.from({ length: 256 }, (_, byte) =>
  JSON.stringify(String.fromCharCode(byte)).slice(2, -1),
);
/** The first letter of each, or 0. */
const LETTERS: Uint8Array = Uint8Array.from(ESCAPES, (letters) => letters.charCodeAt(0));

// Room for a piece, and for the second half of a surrogate pair.
const utf8: Buffer = Buffer.allocUnsafeSlow(3 * (PIECE_CHARS + 1));
const escaped: Buffer = Buffer.allocUnsafeSlow(6 * (PIECE_CHARS + 1));

/**
 * The line on the wire for a successful reply of one text. `JSON.stringify` and encoding are most
 * of what reading a large file costs; escaping bytes is quicker, and the client can take in each
 * piece while the next is made.
 */
export function* encodeTextReply(id: RequestId, text: string): Generator<Buffer> {
  const opening = `{"jsonrpc":"2.0","id":${JSON.stringify(id)},"result":{"content":[{"type":"text","text":"`;
  let start = 0;
  do {
    let end = start + PIECE_CHARS;
    if ((text.codePointAt(end - 1) ?? 0) > 0xffff) end++;
    const piece = [escapeForJson(text.slice(start, end))];
    if (start === 0) piece.unshift(Buffer.from(opening));
    if (end >= text.length) piece.push(CLOSING);
    yield Buffer.concat(piece);
    start = end;
  } while (start < text.length);
}

/** Valid until the next call. */
function escapeForJson(text: string): Buffer {
  const size = utf8.write(text);
  let length = 0;
  for (let index = 0; index < size; index++) {
    const byte = utf8[index] as number;
    const letter = LETTERS[byte] as number;
    if (letter === 0) {
      escaped[length++] = byte;
      continue;
    }
    escaped[length++] = BACKSLASH;
    if (letter === LETTER_U) length += escaped.write(ESCAPES[byte] as string, length);
    else escaped[length++] = letter;
  }
  return escaped.subarray(0, length);
}
