export const LONGEST_BOM_BYTES = 4;

/** UTF-32LE comes before UTF-16LE, whose mark it starts with. */
export const BYTE_ORDER_MARKS: ReadonlyMap<string, Buffer> = new Map([
  ["utf-8", Buffer.of(0xef, 0xbb, 0xbf)],
  ["utf-32le", Buffer.of(0xff, 0xfe, 0, 0)],
  ["utf-32be", Buffer.of(0, 0, 0xfe, 0xff)],
  ["utf-16le", Buffer.of(0xff, 0xfe)],
  ["utf-16be", Buffer.of(0xfe, 0xff)],
]);

/** The encoding whose mark `head` starts with. */
export function markedEncoding(head: Buffer): string | undefined {
  for (const [name, bom] of BYTE_ORDER_MARKS) {
    if (head[0] === bom[0] && bom.equals(head.subarray(0, bom.length))) return name;
  }
  return undefined;
}

/** Whether more bytes could still turn `head` into a mark, or into a longer one. */
export function mayBecomeMark(head: Buffer): boolean {
  return [...BYTE_ORDER_MARKS.values()].some(
    (bom) => head.length < bom.length && head.equals(bom.subarray(0, head.length)),
  );
}
