import { constants } from "node:fs";
import type { Member } from "./member.ts";

// The records of PKWARE's APPNOTE.TXT, section 4.3, with no owner and one fixed time.

const TYPE_BITS = { file: constants.S_IFREG, folder: constants.S_IFDIR, link: constants.S_IFLNK };
const MADE_BY_UNIX = 0x033f;
const VERSION = 20;
const ZIP64_VERSION = 45;
const UTF8_FLAG = 0x800;
const DESCRIPTOR_FLAG = 0x8;
const DEFLATED = 8;
/** Midnight on 1 February 1980, as DOS writes it. */
const FIXED_TIME = 0x0041_0000;
/** A field with this value is too small, and its zip64 twin holds the number. */
const MAX_16 = 0xffff;
const MAX_32 = 0xffff_ffff;

/** What is known of a member once its content has been written. */
export interface Packed {
  readonly member: Member;
  /** Of its local header. */
  readonly offset: number;
  crc: number;
  size: number;
  packedSize: number;
}

type Field = readonly [bytes: 2 | 4 | 8, value: number];

export function localHeader(member: Member): Buffer {
  const name = nameOf(member);
  const unknownYet: Field[] = [
    [4, 0],
    [4, 0],
    [4, 0],
  ];
  return record(
    [
      [4, 0x04034b50],
      [2, VERSION],
      ...methodFields(member),
      ...unknownYet,
      [2, name.length],
      [2, 0],
    ],
    name,
  );
}

export function dataDescriptor(packed: Packed): Buffer {
  const width = needsZip64(packed) ? 8 : 4;
  return record([
    [4, 0x08074b50],
    [4, packed.crc],
    [width, packed.packedSize],
    [width, packed.size],
  ]);
}

export function directoryRecord(packed: Packed): Buffer {
  const { member, offset, crc, size, packedSize } = packed;
  const name = nameOf(member);
  const isLarge = needsZip64(packed);
  const narrow = (value: number): Field => [4, isLarge ? MAX_32 : value];
  const extra = record(
    isLarge
      ? [
          [2, 1],
          [2, 24],
          [8, size],
          [8, packedSize],
          [8, offset],
        ]
      : [],
  );
  const fields: Field[] = [
    [4, 0x02014b50],
    [2, MADE_BY_UNIX],
    [2, isLarge ? ZIP64_VERSION : VERSION],
    ...methodFields(member),
    [4, crc],
    narrow(packedSize),
    narrow(size),
    [2, name.length],
    [2, extra.length],
    [2, 0], // The comment's length.
    [4, 0], // The disk, and internal attributes.
    [4, (TYPE_BITS[member.type] | member.mode) * 0x10000],
    narrow(offset),
  ];
  return record(fields, name, extra);
}

/** For a directory of `count` records from the byte `start` up to `end`. */
export function endRecords(count: number, start: number, end: number): Buffer {
  const size = end - start;
  const classic = record([
    [4, 0x06054b50],
    [4, 0], // The disks.
    [2, Math.min(count, MAX_16)],
    [2, Math.min(count, MAX_16)],
    [4, Math.min(size, MAX_32)],
    [4, Math.min(start, MAX_32)],
    [2, 0], // The comment's length.
  ]);
  if (count < MAX_16 && Math.max(size, start) < MAX_32) return classic;
  const locator = record([
    [4, 0x07064b50],
    [4, 0],
    [8, end],
    [4, 1],
  ]);
  const fields: Field[] = [
    [4, 0x06064b50],
    [8, 44], // The length of the rest.
    [2, MADE_BY_UNIX],
    [2, ZIP64_VERSION],
    [8, 0], // The disks.
    [8, count],
    [8, count],
    [8, size],
    [8, start],
  ];
  return record(fields, locator, classic);
}

function nameOf({ name, type }: Member): Buffer {
  return Buffer.from(type === "folder" ? `${name}/` : name);
}

function methodFields({ type, size }: Member): Field[] {
  const flags = type === "folder" ? UTF8_FLAG : UTF8_FLAG | DESCRIPTOR_FLAG;
  return [
    [2, flags],
    [2, size > 0 ? DEFLATED : 0],
    [4, FIXED_TIME],
  ];
}

function needsZip64({ offset, size, packedSize }: Packed): boolean {
  return Math.max(offset, size, packedSize) >= MAX_32;
}

function record(fields: readonly Field[], ...rest: Buffer[]): Buffer {
  const head = Buffer.allocUnsafe(fields.reduce((length, [bytes]) => length + bytes, 0));
  let at = 0;
  for (const [bytes, value] of fields) {
    at =
      bytes === 8 ? head.writeBigUInt64LE(BigInt(value), at) : head.writeUIntLE(value, at, bytes);
  }
  return Buffer.concat([head, ...rest]);
}
