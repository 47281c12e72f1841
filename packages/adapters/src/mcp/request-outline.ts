import type { RequestId } from "@modelcontextprotocol/server";

const MAX_OUTLINE_BYTES = 4096;
const [QUOTE, BACKSLASH, COMMA, OPEN_LIST, CLOSE_LIST, OPEN_OBJECT, CLOSE_OBJECT] =
  Buffer.from('"\\,[]{}');

/** Reads a JSON message piece by piece, for the number of its values and for its top level. */
export class RequestOutline {
  values = 0;
  /** The message with all that is nested left out: `{"method":"ping","params":{},"id":1}`. */
  readonly #outline: number[] = [];
  #depth = 0;
  #inString = false;
  #isEscaped = false;

  add(bytes: Buffer): void {
    for (let at = 0; at < bytes.length; at++) {
      const byte = bytes[at] as number;
      const wasNested = this.#depth > 1;
      if (this.#isEscaped) this.#isEscaped = false;
      else if (byte === QUOTE) this.#inString = !this.#inString;
      else if (this.#inString) this.#isEscaped = byte === BACKSLASH;
      else if (byte === COMMA) this.values++;
      else if (byte === CLOSE_LIST || byte === CLOSE_OBJECT) this.#depth--;
      else if (byte === OPEN_LIST || byte === OPEN_OBJECT) {
        this.#depth++;
        this.values++;
      }
      const isNested = wasNested && this.#depth > 1;
      if (!isNested && this.#outline.length < MAX_OUTLINE_BYTES) this.#outline.push(byte);
    }
  }

  /** Nothing, if the message is not a request that can be answered. */
  get request(): { id: RequestId; method: string } | undefined {
    try {
      const { id, method } = JSON.parse(Buffer.from(this.#outline).toString());
      return id === undefined || method === undefined ? undefined : { id, method };
    } catch {
      return undefined;
    }
  }
}
