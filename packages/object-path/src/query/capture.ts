import { Byte } from "@toolrail/codecs/json";
import type { NodeList } from "./node-list.ts";
import type { Evaluator, QueryScanner, Visit } from "./query-scanner.ts";
import { addRecord, Tag } from "./records.ts";

// The evaluators that end a query: each puts the node that it is called on into the list.

const CLOSING_BRACE: Buffer = /* @__PURE__ */ Buffer.from("}");

export const captureValue: Evaluator = (scanner, out) => scanner.hold(new Capture(scanner, out));

/** An array or an object leaves only its first byte, which is all that a filter may need of it. */
export const captureScalar: Evaluator = (scanner, out) => {
  if (!isContainer(scanner)) captureValue(scanner, out);
  else addRecord(out, Tag.Value, 0, scanner.bytes, scanner.at, scanner.at + 1);
};

/** One byte for each node, so that the list's length is their number. */
export const countNode: Evaluator = (_scanner, out) => void out.reserve(1);

/** `{"path":…,"value":…}`, with the normalized path of RFC 9535. */
export const captureWithPath: Evaluator = (scanner, out) => {
  let path = "$";
  scanner.spend(scanner.depth);
  for (let depth = 0; depth < scanner.depth; depth++)
    path += normalized(scanner.trail[depth] ?? scanner.key());
  const head = Buffer.from(`{"path":${JSON.stringify(path)},"value":`);
  addRecord(out, Tag.Part, scanner.line, head);
  scanner.hold(new Capture(scanner, out, CLOSING_BRACE));
};

export function isContainer({ firstByte }: QueryScanner): boolean {
  return firstByte === Byte.OpenBrace || firstByte === Byte.OpenBracket;
}

function normalized(segment: string | number): string {
  if (typeof segment === "number") return `[${segment}]`;
  if (/^[\w -]*$/.test(segment)) return `['${segment}']`;
  const escaped = JSON.stringify(segment).slice(1, -1);
  return `['${escaped.replace(/\\.|'/g, (found) => (found === "'" ? "\\'" : found.replace('\\"', '"')))}']`;
}

class Capture implements Visit {
  #start: number;
  readonly #line: number;
  readonly #gaps: number;

  constructor(
    private readonly scanner: QueryScanner,
    private readonly out: NodeList,
    private readonly suffix?: Buffer,
  ) {
    this.#start = scanner.at;
    this.#line = scanner.line;
    this.#gaps = scanner.gaps;
  }

  onChild(): void {}

  onWindowEnd(end: number): void {
    addRecord(this.out, Tag.Part, this.#line, this.scanner.bytes, this.#start, end);
    this.#start = 0;
  }

  onEnd(end: number): void {
    const { scanner, out, suffix } = this;
    const tag = scanner.gaps === this.#gaps ? Tag.CompactValue : Tag.Value;
    addRecord(out, suffix ? Tag.Part : tag, this.#line, scanner.bytes, this.#start, end);
    if (suffix) addRecord(out, tag, this.#line, suffix);
  }
}
