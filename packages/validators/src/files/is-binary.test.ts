import { expect, test } from "vitest";
import { isBinary } from "./is-binary.ts";

const utf16 = (text) => Buffer.from(text, "utf16le");

test.each([
  ["nothing", Buffer.alloc(0), false],
  ["Windows-1252", Buffer.from("caf\xe9", "latin1"), false],
  ["terminal colours", Buffer.from("\x1b[31mred\x1b[0m"), false],
  ["UTF-16LE", utf16("\uFEFFa\u0100"), false],
  ["UTF-16BE", utf16("\uFEFFa\u0100").swap16(), false],
  ["UTF-32", Buffer.from("fffe000061000000", "hex"), false],
  ["a NUL far into a log", Buffer.from(`${"a".repeat(9000)}\0`), false],
  ["Windows-1252 from DOS", Buffer.from("caf\xe9\f\x1a", "latin1"), false],
  ["UTF-8 with control codes as separators", Buffer.from("é\x01".repeat(5000).slice(1)), false],
  ["the same, with the sample ending in a character", Buffer.from("\x01é".repeat(5000)), false],
  [
    "a key that happens to hold no NUL",
    Buffer.from("9f86d081884c7d659a2feaa0c55ad015", "hex"),
    true,
  ],
  ["a PNG", Buffer.from("89504e470d0a1a0a0000000d", "hex"), true],
  ["UTF-16 without a mark", utf16("text"), true],
  ["data that merely starts like UTF-16", Buffer.from("fffe90640000", "hex"), true],
])("judges %s", (_, bytes, expected) => expect(isBinary(bytes)).toBe(expected));
