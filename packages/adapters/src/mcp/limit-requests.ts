import { Transform } from "node:stream";
import { ToolError } from "@toolrail/core";
import { RequestOutline } from "./request-outline.ts";

const MAX_VALUES = 100_000;
const TOO_MANY_VALUES = `holds over ${MAX_VALUES} values`;
const NEWLINE = 0x0a;

/**
 * Passes on lines of JSON, except those so large that parsing them would hold up all other calls.
 * Each of those is dropped as it comes in, and handed to `refuse` as an outline.
 */
export function limitRequests(
  maxBytes: number,
  refuse: (outline: RequestOutline, error: ToolError) => void,
): Transform {
  let pieces: Buffer[] = [];
  let bytes = 0;
  let outline: RequestOutline | undefined;

  const excess = (): string | undefined => {
    if (bytes > maxBytes) return `is over ${maxBytes} bytes long`;
    return outline && outline.values > MAX_VALUES ? TOO_MANY_VALUES : undefined;
  };

  function add(piece: Buffer): void {
    pieces.push(piece);
    bytes += piece.length;
    if (outline) outline.add(piece);
    // A shorter line cannot be over either limit, so the usual request is not scanned.
    else if (bytes > Math.min(maxBytes, MAX_VALUES)) {
      outline = new RequestOutline();
      for (const each of pieces) outline.add(each);
    }
    if (excess()) pieces = [];
  }

  return new Transform({
    transform(chunk: Buffer, _encoding, done) {
      for (let start = 0; start < chunk.length; ) {
        const end = chunk.indexOf(NEWLINE, start) + 1;
        add(chunk.subarray(start, end || chunk.length));
        if (end === 0) break;
        start = end;
        const problem = excess();
        if (outline && problem) refuse(outline, tooLarge(problem));
        for (const piece of pieces) this.push(piece);
        [pieces, bytes, outline] = [[], 0, undefined];
      }
      done();
    },
  });
}

/** The same limit on values, for a request that has been read whole. */
export function excessOf(json: string): ToolError | undefined {
  if (json.length <= MAX_VALUES) return undefined;
  const outline = new RequestOutline();
  outline.add(Buffer.from(json));
  return outline.values > MAX_VALUES ? tooLarge(TOO_MANY_VALUES) : undefined;
}

function tooLarge(problem: string): ToolError {
  return new ToolError({
    code: "LIMIT_EXCEEDED",
    message: `The request ${problem}. Nothing was done.`,
    suggestion: "Send less at once, in several calls.",
  });
}
