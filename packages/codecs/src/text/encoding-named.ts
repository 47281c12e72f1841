import { ToolError } from "@toolrail/core";
import { BYTE_ORDER_MARKS, markedEncoding } from "./byte-order-marks.ts";
import { loadCodec } from "./codecs.ts";
import { TextEncoding } from "./text-encoding.ts";

/** Names that ask for a byte order mark, and the encoding that each is written in. */
const WITH_MARK: ReadonlyMap<string, string> = new Map([
  ["utf-8-bom", "utf-8"],
  ["utf-8-sig", "utf-8"],
  ["utf-16", "utf-16le"],
  ["utf-32", "utf-32le"],
]);

/**
 * ```ts
 * const encoding = await encodingNamed("utf-16");
 * const file = Buffer.concat([encoding.bom, encoding.encode("café")]);
 * ```
 * The encoding for new content. `utf-8-bom`, `utf-16` and `utf-32` have a byte order mark;
 * `utf-8`, `utf-16le` and `utf-16be` have none.
 */
export function encodingNamed(label: string): Promise<TextEncoding> {
  const name = canonical(label);
  return loadEncoding(WITH_MARK.get(name) ?? name, WITH_MARK.has(name));
}

/** What `label` and a mark at the start of `head` settle between them, if anything. */
export function declaredEncoding(
  head: Buffer,
  label: string | undefined,
): Promise<TextEncoding> | undefined {
  const marked = markedEncoding(head);
  if (label === undefined) return marked === undefined ? undefined : loadEncoding(marked, true);
  const name = canonical(label);
  const exact = WITH_MARK.get(name) ?? name;
  const markAgrees = marked === exact || (WITH_MARK.has(name) && marked?.startsWith(name));
  return marked && markAgrees ? loadEncoding(marked, true) : loadEncoding(exact, false);
}

async function loadEncoding(name: string, hasMark: boolean): Promise<TextEncoding> {
  const codec = await loadCodec(name);
  if (codec)
    return new TextEncoding(name, codec, hasMark ? { bom: BYTE_ORDER_MARKS.get(name) } : {});
  throw new ToolError({
    code: "INVALID_ARGUMENTS",
    message: `${JSON.stringify(name)} is not a known text encoding.`,
    suggestion: "Set `encoding` to a name such as utf-8, utf-16le, windows-1252 or shift_jis.",
  });
}

function canonical(label: string): string {
  return label
    .trim()
    .toLowerCase()
    .replace(/^ucs-?2$/, "utf-16le")
    .replace(/^utf[-_]?(8|16|32)[-_]?(le|be)?/, "utf-$1$2")
    .replace(/^utf-8(bom|sig)$/, "utf-8-$1");
}
