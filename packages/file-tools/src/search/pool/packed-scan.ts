import type { Pacer } from "@toolrail/core";
import type { LineMatch } from "../scan/collect-matches.ts";
import type { FileReport, Scan } from "../scan/scanner.ts";

/** A part of this size is parsed in a few milliseconds. */
const PART_CHARS = 256 * 1024;

/**
 * A scan on its way from a worker, with its matches as parts of JSON. Cloning a million objects
 * would hold the main thread for seconds, whereas these move for free and are read one by one.
 */
export interface PackedScan extends Scan {
  readonly parts: Uint8Array<ArrayBuffer>[];
}

export function packScan({ reports, needsIndexing }: Scan): PackedScan {
  const packed = { reports: new Map<number, FileReport>(), needsIndexing };
  const encoder = new TextEncoder();
  const parts: Uint8Array<ArrayBuffer>[] = [];
  let open = "";
  const closePart = (): void => {
    if (open) parts.push(encoder.encode(`[${open.slice(1)}]`));
    open = "";
  };
  for (const [position, report] of reports) {
    const matches = "count" in report && report.matches;
    packed.reports.set(position, matches ? { ...report, matches: [] } : report);
    for (const match of matches || []) {
      open += `,[${position},${JSON.stringify(match)}]`;
      if (open.length >= PART_CHARS) closePart();
    }
  }
  closePart();
  return { ...packed, parts };
}

export async function unpackScan(scan: PackedScan, pacer: Pacer): Promise<Scan> {
  for (const part of scan.parts) {
    if (pacer.due) await pacer.pause();
    const matches: [number, LineMatch][] = JSON.parse(new TextDecoder().decode(part));
    for (const [position, match] of matches) {
      const report = scan.reports.get(position);
      if (report && "count" in report) report.matches?.push(match);
    }
  }
  return scan;
}
