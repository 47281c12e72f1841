import type { Pacer } from "@toolrail/core";
import type { LineMatch } from "../scan/collect-matches.ts";
import type { FileReport, Scan } from "../scan/scanner.ts";
import type { ValueCount } from "../scan/tally.ts";

/** A part of this size is parsed in a few milliseconds. */
const PART_CHARS = 256 * 1024;

/**
 * A scan on its way from a worker, with its matches and tally as parts of JSON. Cloning a million objects
 * would hold the main thread for seconds, whereas these move for free and are read one by one.
 */
export interface PackedScan extends Scan {
  readonly parts: Uint8Array<ArrayBuffer>[];
}

/** A match with the position of its file, or a row of the tally. */
type Item = [number, LineMatch] | ValueCount;

export function packScan({ reports, tally, needsIndexing }: Scan): PackedScan {
  const packed = { reports: new Map<number, FileReport>(), tally: [], needsIndexing };
  const encoder = new TextEncoder();
  const parts: Uint8Array<ArrayBuffer>[] = [];
  let open = "";
  const closePart = (): void => {
    if (open) parts.push(encoder.encode(`[${open.slice(1)}]`));
    open = "";
  };
  const add = (item: Item): void => {
    open += `,${JSON.stringify(item)}`;
    if (open.length >= PART_CHARS) closePart();
  };
  for (const row of tally) add(row);
  for (const [position, report] of reports) {
    const matches = "count" in report && report.matches;
    packed.reports.set(position, matches ? { ...report, matches: [] } : report);
    for (const match of matches || []) add([position, match]);
  }
  closePart();
  return { ...packed, parts };
}

export async function unpackScan(scan: PackedScan, pacer: Pacer): Promise<Scan> {
  for (const part of scan.parts) {
    if (pacer.due) await pacer.pause();
    const items: Item[] = JSON.parse(new TextDecoder().decode(part));
    for (const item of items) {
      if (Array.isArray(item)) {
        const report = scan.reports.get(item[0]);
        if (report && "count" in report) report.matches?.push(item[1]);
      } else scan.tally.push(item);
    }
  }
  return scan;
}
