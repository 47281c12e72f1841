import { ToolError, toJson } from "@toolrail/core";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { hasProgram } from "../../../../../test/outside-program.ts";
import { pickled } from "../../../test/python.ts";
import { Opcode } from "../format/opcodes.ts";
import { decodePickle, encodePickle, plainValue } from "../index.ts";

const pickleOf = (opcodes: string) => Buffer.from(`\x80\x04${opcodes}.`, "latin1");
const failure = (code: string, words: RegExp) =>
  expect.objectContaining({ code, message: expect.stringMatching(words) });

/** A value that can be printed and written again, or a `ToolError`: nothing else may come of it. */
function survives(bytes: Uint8Array) {
  const uses = [toJson, encodePickle, plainValue];
  for (const [index, use] of uses.entries()) {
    try {
      use(decodePickle(bytes, { exact: index > 0 }));
    } catch (error) {
      if (!ToolError.isInstance(error)) throw error;
    }
  }
}

function nested(depth: number, wrap: (inner: unknown) => unknown, core: unknown = []) {
  let value = core;
  for (let level = 0; level < depth; level++) value = wrap(value);
  return value;
}

describe("malformed pickles", () => {
  it.each([
    ["", /empty/],
    ['{"a": 1}', /header/],
    ["\x80\x06N.", /header/],
    ["\x80\x04N.junk", /followed by something else/],
    ["\x80\x04N.\x80\x04N.", /several pickles/],
    ["\x80\x04N\xff.", /byte 3 \(0xff\)/],
    ["\x80\x04NN.", /left over/],
    ["\x80\x04]N(a.", /lacks its operand/],
    ["\x80\x04]e.", /never begun/],
    ["\x80\x04h\x07.", /object 7/],
    ["\x80\x04Nr\xff\xff\xff\x7f.", /memo index/],
    ["\x80\x04}(Nu.", /no value/],
    ["\x80\x04)Na.", /not a list/],
    ["\x80\x04\x8c\x01\xff.", /not UTF-8/],
  ])("refuses %j", (bytes, words) => {
    expect(() => decodePickle(Buffer.from(bytes, "latin1"))).toThrow(
      failure("INVALID_PICKLE", words),
    );
  });

  it("refuses every truncation", () => {
    const pickle = encodePickle({ a: [1.5, "é", 2n ** 80n, Buffer.alloc(300)], at: new Date(0) });
    for (let length = 1; length < pickle.length; length++) {
      expect(() => decodePickle(pickle.subarray(0, length))).toThrow(/cut short/);
    }
  });

  it("gives a value or a clear error for any sequence of opcodes", () => {
    const opcodes = Object.values(Opcode).filter((opcode) => typeof opcode === "number");
    const byte = fc.oneof(fc.constantFrom(...opcodes), fc.integer({ min: 0, max: 3 }));
    fc.assert(
      fc.property(fc.array(byte, { maxLength: 12 }), (body) =>
        survives(Buffer.of(0x80, 4, ...body, 0x2e)),
      ),
      { numRuns: 5000 },
    );
  });

  it.runIf(hasProgram("python3"))("gives a value or a clear error for damaged real pickles", () => {
    const samples = pickled([
      'types.SimpleNamespace(a={1: (2.0, b"x")}, b={"é"}, c=collections.deque([2**70]))',
      'datetime.datetime(2024, 1, 2, tzinfo=zoneinfo.ZoneInfo("Europe/Paris"))',
      "[datetime.time(1, tzinfo=datetime.timezone.utc), datetime.timedelta(1), uuid.UUID(int=1)]",
      '[pathlib.PureWindowsPath("C:/a"), fractions.Fraction(1, 3), collections.defaultdict(list, a=[])]',
    ]).flat();
    const damage = fc.array(fc.tuple(fc.nat(), fc.nat(255)), { minLength: 1, maxLength: 2 });
    fc.assert(
      fc.property(fc.constantFrom(...samples), damage, (sample, changes) => {
        const bytes = Buffer.from(sample);
        for (const [place, byte] of changes) bytes[place % bytes.length] = byte;
        survives(bytes);
      }),
      { numRuns: 5000 },
    );
  });
});

describe("limits", () => {
  it("refuses a length past the limit without waiting for the bytes", () => {
    expect(() => decodePickle(pickleOf(`\x8e${"\xff".repeat(8)}`))).toThrow(
      failure("LIMIT_EXCEEDED", /500,000,000 bytes/),
    );
  });

  it("refuses an integer of more than 100 KB", () => {
    expect(() => decodePickle(encodePickle(1n << 800_100n))).toThrow(/bytes in one integer/);
  });

  it("refuses more objects than memory should hold", () => {
    expect(() => decodePickle(pickleOf(")0".repeat(5_000_001)))).toThrow(/5,000,000 lists/);
  });

  it("reads 1,000 levels of nesting and refuses more", () => {
    const dicts = encodePickle(nested(999, (inner) => ({ inner })));
    expect(toJson(decodePickle(dicts, { exact: true }))).toHaveLength(999 * 10 + 2);
    expect(() => decodePickle(pickleOf(`)${"\x85".repeat(1000)}`))).toThrow(/1,000 levels/);
    expect(() => decodePickle(pickleOf(`)${"\x85".repeat(200_000)}`))).toThrow(/1,000 levels/);
  });

  it("counts the nesting that is reached through a shared reference", () => {
    const deep = nested(600, (inner) => [inner]);
    expect(() => decodePickle(encodePickle([deep, nested(600, (inner) => [inner], deep)]))).toThrow(
      /1,000 levels/,
    );
  });

  it.each([
    ["doubling lists", encodePickle(nested(100, (inner) => [inner, inner]))],
    [
      "one long string many times",
      pickleOf(`(X\xa0\x86\x01\x00${"x".repeat(100_000)}\x94${"h\x00".repeat(1000)}t`),
    ],
    ["keys inside keys", pickleOf(`${"}".repeat(60)}${"Ns".repeat(59)}`)],
  ])("refuses a small pickle that would print without bound: %s", (_, pickle) => {
    expect(() => decodePickle(pickle)).toThrow(failure("LIMIT_EXCEEDED", /expand/));
  });

  it("accepts everyday sharing, and a dense graph with cycles", () => {
    const grid = Array(1000).fill(Array(1000).fill(0));
    expect(decodePickle(encodePickle(grid))).toHaveLength(1000);

    const nodes = Array.from({ length: 100 }, (_, id) => ({ id, peers: [] }));
    for (const node of nodes) node.peers = [...nodes];
    const graph = decodePickle(encodePickle(nodes));
    expect(graph[3].peers[99].peers[3]).toBe(graph[3]);
    expect(() => toJson(graph)).toThrow(/contains itself/);
  });
});
