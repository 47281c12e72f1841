import type { Snapshot } from "@toolrail/core";
import { fromTagged, toTagged } from "@toolrail/core";
import type { ServerIdentity } from "./server-identity.ts";

// A key holds `toolrail/1 <CRC-32 of the rest> <header as JSON>\n<value as JSON>`.
const FORMAT = "toolrail/1 ";
const HEADER_START = FORMAT.length + 9;
/** These first bytes reach past the header's `id`, so they differ for each write. */
export const IDENTITY_BYTES = 64;
/** A larger one could outlast the timeout on its way, which would look like an outage. */
const MAX_VALUE_BYTES = 16 * 1024 * 1024;

/** A tag, and the stamp that its key held before the value was computed. */
export type Stamp = readonly [tag: string, stamp: string];

export interface Header extends ServerIdentity {
  readonly id: string;
  /** A lease has no value: it says that somebody is computing one. */
  readonly holds: "json" | "tagged" | "lease";
  readonly stamps: readonly Stamp[];
}

export type Origin = Omit<Header, "holds">;

/** A tag that has no stamp yet gets the new header's id. */
export function newOrigin(
  identity: ServerIdentity,
  tags: readonly string[],
  held: ReadonlyMap<string, string | undefined>,
): Origin {
  const id = crypto.randomUUID();
  return { id, ...identity, stamps: tags.map((tag) => [tag, held.get(tag) || id]) };
}

export function fitsRedis(snapshot: Snapshot): boolean {
  return snapshot.bytes <= MAX_VALUE_BYTES;
}

export function encodeEntry({ id, server, promotion, stamps }: Origin, of?: Snapshot): Buffer {
  const holds = of ? (of.isJson ? "json" : "tagged") : "lease";
  const value = of ? JSON.stringify(of.isJson ? of.root : toTagged(of.root)) : "";
  const rest = Buffer.from(`${JSON.stringify({ id, holds, server, promotion, stamps })}\n${value}`);
  const checksum = checksumOf(rest).toString(16).padStart(8, "0");
  return Buffer.concat([Buffer.from(`${FORMAT}${checksum} `), rest]);
}

/** Gives nothing for content that is damaged, or of another version or program. */
export function decodeEntry(content: Buffer): { header: Header; value: unknown } | undefined {
  const text = content.toString();
  const checksum = Number.parseInt(text.slice(FORMAT.length, HEADER_START), 16);
  if (checksum !== checksumOf(content.subarray(HEADER_START))) return undefined;
  const lineEnd = text.indexOf("\n");
  const header = decodeHeader(text.slice(0, lineEnd));
  if (!header || header.holds === "lease") return header && { header, value: undefined };
  try {
    const json: unknown = JSON.parse(text.slice(lineEnd + 1));
    return { header, value: header.holds === "json" ? json : fromTagged(json) };
  } catch {
    return undefined;
  }
}

export function decodeHeader(firstLine: string): Header | undefined {
  if (!firstLine.startsWith(FORMAT)) return undefined;
  try {
    const header: Header = JSON.parse(firstLine.slice(HEADER_START));
    return header.stamps.every(Array.isArray) ? header : undefined;
  } catch {
    return undefined;
  }
}

function checksumOf(rest: Buffer): number {
  return process.getBuiltinModule("node:zlib").crc32(rest);
}
