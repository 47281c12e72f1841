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

const u16 = (value: number): Field => [2, value];
const u32 = (value: number): Field => [4, value];
const u64 = (value: number): Field => [8, value];

export function localHeader(member: Member): Buffer {
  const name = nameOf(member);
  const unknownYet: Field[] = [u32(0), u32(0), u32(0)];
  return record(
    [
      u32(0x04034b50),
      u16(VERSION),
      ...methodFields(member),
      ...unknownYet,
      u16(name.length),
      u16(0),
    ],
    name,
  );
}

export function dataDescriptor(packed: Packed): Buffer {
  const sized = needsZip64(packed) ? u64 : u32;
  return record([u32(0x08074b50), u32(packed.crc), sized(packed.packedSize), sized(packed.size)]);
}

export function directoryRecord(packed: Packed): Buffer {
  const { member, offset, crc, size, packedSize } = packed;
  const name = nameOf(member);
  const isLarge = needsZip64(packed);
  const narrow = (value: number): Field => u32(isLarge ? MAX_32 : value);
  const extra = record(isLarge ? [u16(1), u16(24), u64(size), u64(packedSize), u64(offset)] : []);
  const fields: Field[] = [
    u32(0x02014b50),
    u16(MADE_BY_UNIX),
    u16(isLarge ? ZIP64_VERSION : VERSION),
    ...methodFields(member),
    u32(crc),
    narrow(packedSize),
    narrow(size),
    u16(name.length),
    u16(extra.length),
    u16(0), // The comment's length.
    u32(0), // The disk, and internal attributes.
    u32((TYPE_BITS[member.type] | member.mode) * 0x10000),
    narrow(offset),
  ];
  return record(fields, name, extra);
}

/** For a directory of `count` records from the byte `start` up to `end`. */
export function endRecords(count: number, start: number, end: number): Buffer {
  const size = end - start;
  const classic = record([
    u32(0x06054b50),
    u32(0), // The disks.
    u16(Math.min(count, MAX_16)),
    u16(Math.min(count, MAX_16)),
    u32(Math.min(size, MAX_32)),
    u32(Math.min(start, MAX_32)),
    u16(0), // The comment's length.
  ]);
  if (count < MAX_16 && Math.max(size, start) < MAX_32) return classic;
  const locator = record([u32(0x07064b50), u32(0), u64(end), u32(1)]);
  const fields: Field[] = [
    u32(0x06064b50),
    u64(44), // The length of the rest.
    u16(MADE_BY_UNIX),
    u16(ZIP64_VERSION),
    u64(0), // The disks.
    u64(count),
    u64(count),
    u64(size),
    u64(start),
  ];
  return record(fields, locator, classic);
}

function nameOf({ name, type }: Member): Buffer {
  return Buffer.from(type === "folder" ? `${name}/` : name);
}

function methodFields({ type, size }: Member): Field[] {
  const flags = type === "folder" ? UTF8_FLAG : UTF8_FLAG | DESCRIPTOR_FLAG;
  return [u16(flags), u16(size > 0 ? DEFLATED : 0), u32(FIXED_TIME)];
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
