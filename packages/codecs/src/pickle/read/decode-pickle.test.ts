import { existsSync } from "node:fs";
import { join } from "node:path";
import { NumberLiteral, toJson } from "@toolrail/core";
import { describe, expect, it } from "vitest";
import { hasProgram } from "../../../../../test/outside-program.ts";
import { tempFolder } from "../../../../../test/temp-folder.ts";
import { PROTOCOLS, pickled, python } from "../../../test/python.ts";
import { decodePickle, isOldPickle, plainValue } from "../index.ts";
import { isPickle } from "./recognise.ts";

/** Each Python expression must read as its value, in every protocol and in both forms. */
function expectValues(cases: Record<string, unknown>, setup = "") {
  const table = pickled(Object.keys(cases), setup);
  for (const [index, [expression, expected]] of Object.entries(cases).entries()) {
    for (const pickle of table[index]) {
      const label = `${expression} in protocol ${pickle[1]}`;
      expect(decodePickle(pickle), label).toStrictEqual(expected);
      expect(plainValue(decodePickle(pickle, { exact: true })), label).toStrictEqual(expected);
    }
  }
}

/** Each expression must be refused in words that match. */
function expectRefusals(cases: Record<string, RegExp>, setup = "") {
  const table = pickled(Object.keys(cases), setup);
  for (const [index, [expression, words]] of Object.entries(cases).entries()) {
    for (const pickle of table[index]) {
      expect(() => decodePickle(pickle), expression).toThrow(
        expect.objectContaining({
          code: "NOT_REPRESENTABLE",
          message: expect.stringMatching(words),
        }),
      );
    }
  }
}

describe.runIf(hasProgram("python3"))("reading what Python pickles", () => {
  it("reads scalars, text and bytes", () => {
    expectValues({
      None: null,
      "[True, False]": [true, false],
      "[1.5, -0.0, 1e308, 5e-324]": [1.5, -0, 1e308, 5e-324],
      '[float("nan"), float("inf"), -float("inf")]': [NaN, Infinity, -Infinity],
      '["", "é€😀", "x" * 300]': ["", "é€😀", "x".repeat(300)],
      '"\\ufeffa\\ud800\\ufffd\\udfff"': "\ufeffa\ud800\ufffd\udfff",
      '[b"", b"\\x89PNG", bytes(300)]': [
        Buffer.alloc(0),
        Buffer.from("89504e47", "hex"),
        Buffer.alloc(300),
      ],
      '[bytearray(), bytearray(b"\\xff")]': [Buffer.alloc(0), Buffer.of(255)],
    });
  });

  it("reads integers exactly on both sides of every boundary", () => {
    const integers = [0, 7, 8, 15, 16, 31, 32, 47, 48, 53, 55, 63, 64, 2040, 2048].flatMap((bits) =>
      [-1n, 0n, 1n].flatMap((step) => [2n ** BigInt(bits) + step, -(2n ** BigInt(bits)) + step]),
    );
    const isSafe = (integer: bigint) => -(2n ** 53n) < integer && integer < 2n ** 53n;
    expectValues({
      [`[${integers}]`]: integers.map((each) => (isSafe(each) ? Number(each) : each)),
    });
  });

  it("reads tuples, sets and dicts with any keys", () => {
    expectValues({
      "[(), (1,), (1, 2), (1, 2, 3), (1, 2, 3, 4)]": [[], [1], [1, 2], [1, 2, 3], [1, 2, 3, 4]],
      "[set(), {1}, frozenset([(1, 2)])]": [new Set(), new Set([1]), new Set([[1, 2]])],
      "list(range(2500))": [...Array(2500).keys()],
      '{"a": {}, "b": []}': { a: {}, b: [] },
      '{1: "int", "1": "str", None: 0, (1, 2): 0}': new Map([
        [1, "int"],
        ["1", "str"],
        [null, 0],
        [[1, 2], 0],
      ]),
    });
  });

  it("treats __proto__ as an ordinary key", () => {
    const [[pickle]] = pickled(['{"__proto__": {"admin": True}}']);
    for (const value of [decodePickle(pickle), plainValue(decodePickle(pickle, { exact: true }))]) {
      expect(Object.keys(value)).toEqual(["__proto__"]);
      expect(value.admin).toBeUndefined();
    }
  });

  it("keeps key order and whole floats on the way to JSON", () => {
    const [[pickle]] = pickled(['{"b": 1.0, "2": -0.0, "1": [1, 1e22, 1e16, 0.5, 2**70]}']);
    expect(toJson(decodePickle(pickle, { exact: true }))).toBe(
      '{"b":1.0,"2":-0.0,"1":[1,1e+22,10000000000000000.0,0.5,1180591620717411303424]}',
    );
    expect(decodePickle(pickled(["2.0"])[0][0], { exact: true })).toEqual(new NumberLiteral("2.0"));
  });

  it("keeps shared references shared, and cycles closed", () => {
    const setup = `
class Node: pass
shared = [1]
node = Node(); node.me = node
pair = ([],); pair[0].append(pair)
long = ([], 1, 2, 3); long[0].append(long)
table = {1: None}; table[1] = table`;
    const [pickles] = pickled(["[shared, shared, node, pair, long, table]"], setup);
    for (const pickle of pickles) {
      for (const value of [
        decodePickle(pickle),
        plainValue(decodePickle(pickle, { exact: true })),
      ]) {
        const [first, second, node, pair, long, table] = value;
        expect(second).toBe(first);
        expect(node.me).toBe(node);
        expect(pair[0][0]).toBe(pair);
        expect(long[0][0]).toBe(long);
        expect(table.get(1)).toBe(table);
      }
    }
  });

  it("gives dataclasses and other objects as their fields", () => {
    const setup = `
@dataclasses.dataclass
class Speech: audio_bytes: bytes; voice: object
@dataclasses.dataclass(frozen=True)
class Frozen: a: int
@dataclasses.dataclass(slots=True)
class Slots: a: int; b: int
@dataclasses.dataclass
class Both(Slots): c: int
class Outer:
  class Inner: pass`;
    expectValues(
      {
        'Speech(b"RIFF", Frozen(1))': { audio_bytes: Buffer.from("RIFF"), voice: { a: 1 } },
        "Slots(1, 2)": { a: 1, b: 2 },
        "Both(1, 2, 3)": { a: 1, b: 2, c: 3 },
        "Outer.Inner()": {},
        "types.SimpleNamespace(a=1)": { a: 1 },
      },
      setup,
    );
  });

  it("gives the standard library's containers and wrappers as their natural values", () => {
    const setup = `
class Color(enum.Enum): red = "red"; blue = "blue"
class Point(typing.NamedTuple): x: int; y: int
class Names(list): pass
class Options(dict): pass
class Name(str): pass`;
    expectValues(
      {
        "Color.red": "red",
        "{Color.red: 1, datetime.date(2024, 1, 2): 2}": { red: 1, "2024-01-02": 2 },
        '[decimal.Decimal("1.10"), decimal.Decimal("0.1234567890123456789012")]': [
          "1.10",
          "0.1234567890123456789012",
        ],
        "fractions.Fraction(1, 3)": "1/3",
        "[uuid.UUID(int=5), uuid.UUID(int=2**128 - 1)]": [
          "00000000-0000-0000-0000-000000000005",
          "ffffffff-ffff-ffff-ffff-ffffffffffff",
        ],
        "[collections.OrderedDict(), collections.OrderedDict(b=1, a=2)]": [{}, { b: 1, a: 2 }],
        "[collections.deque(), collections.deque([1, 2], 5)]": [[], [1, 2]],
        "[collections.defaultdict(list), collections.defaultdict(list, a=[1])]": [{}, { a: [1] }],
        'collections.Counter("aab")': { a: 2, b: 1 },
        '[Point(1, 2), Names([1]), Options(a=1), Name("x")]': [[1, 2], [1], { a: 1 }, "x"],
      },
      setup,
    );
  });

  it("gives an Enum member's value, or its name where Python stored only that", () => {
    const setup = `
class ByValue(enum.IntEnum):
  HIGH = 3
  def __reduce_ex__(self, protocol): return self.__class__, (self.value,)
class ByName(enum.IntEnum):
  HIGH = 3
  def __reduce_ex__(self, protocol): return getattr, (self.__class__, self.name)`;
    expectValues({ "ByValue.HIGH": 3, "ByName.HIGH": "HIGH" }, setup);
  });

  it("spells dates, times and paths exactly as Python does", () => {
    const program = `
from datetime import date, time, timedelta, timezone, datetime as at
zones = [None, timezone.utc, timezone(timedelta(hours=-3, minutes=-30), "x"), timezone(timedelta(seconds=61, microseconds=5))]
zones += [zoneinfo.ZoneInfo(name) for name in ["Europe/Paris", "America/New_York", "Australia/Lord_Howe"]]
# These days hold the hours that the three zones skip and repeat.
days = [at(2024, 3, 31), at(2024, 10, 27), at(2024, 3, 10), at(2024, 11, 3), at(2024, 4, 7), at(2024, 10, 6)]
walls = [day + timedelta(minutes=15 * step) for day in days for step in range(16)]
walls += [at(1, 1, 2), at(9999, 12, 30, 23, 59, 59, 999999), at(2024, 1, 2, 3, 4, 5, 60)]
times = [wall.replace(tzinfo=zone, fold=fold) for wall in walls for zone in zones for fold in (0, 1)]
times += [date(1, 2, 3), date.max] + [time(23, 4, 5, 6, zone, fold=1) for zone in zones]
paths = [pathlib.PurePosixPath(*parts) for parts in [[], ["/"], ["a/../b/"], ["//a"], ["///a"], ["a", "/b", "./c"], ["a\\\\b"]]]
paths += [pathlib.PureWindowsPath(*parts) for parts in [["C:/a", "b"], ["C:a"], ["C:/a", "/b"], ["//host/share"], ["//host/share/a"], ["/a"], ["a/b"]]]
paths += [pathlib.Path("/tmp/a")]
sys.stdout.buffer.write(pickle.dumps([times + paths, [each.isoformat() for each in times] + [str(each) for each in paths]], 4))`;
    const [values, spelled] = decodePickle(python(program));
    expect(values.length).toBeGreaterThan(1000);
    expect(values).toEqual(spelled);
  });

  it("keeps microseconds, leaves a naive time naive, and gives durations in ISO 8601", () => {
    expectValues({
      "datetime.datetime(2024, 1, 2, 3, 4, 5, 6)": "2024-01-02T03:04:05.000006",
      'datetime.datetime(2024, 7, 2, tzinfo=zoneinfo.ZoneInfo("Europe/Paris"))':
        "2024-07-02T00:00:00+02:00",
      "datetime.timedelta(0)": "PT0S",
      "datetime.timedelta(days=2)": "P2D",
      "datetime.timedelta(1, 3670, 500000)": "P1DT1H1M10.5S",
      "datetime.timedelta(microseconds=-1)": "-PT0.000001S",
      "datetime.timedelta.max": "P999999999DT23H59M59.999999S",
    });
  });

  it("reads what pickletools has optimised", () => {
    const program =
      'shared = ["x"]\nsys.stdout.buffer.write(pickletools.optimize(pickle.dumps([{"a": shared}, shared], 3)))';
    expect(decodePickle(python(program))).toEqual([{ a: ["x"] }, ["x"]]);
  });

  it("runs nothing that a pickle names", () => {
    const marker = join(tempFolder(), "ran");
    const setup = `
import os, subprocess
class Calls:
  def __init__(self, *call): self.call = call
  def __reduce__(self): return self.call`;
    expectRefusals(
      {
        [`Calls(os.system, ("touch ${marker}",))`]: /\.system, which only running Python/,
        [`Calls(subprocess.Popen, (["touch", "${marker}"],))`]: /subprocess\.Popen/,
        [`Calls(eval, ("open('${marker}', 'w')",))`]: /builtins\.eval/,
      },
      setup,
    );
    expect(existsSync(marker)).toBe(false);
  });

  it("refuses what it cannot represent, instead of guessing", () => {
    const setup = `
import array, ipaddress, re
@dataclasses.dataclass(frozen=True, slots=True)
class Nameless: a: int
class Color(enum.Enum): red = "red"
class Mars(datetime.tzinfo): pass`;
    expectRefusals(
      {
        "1j": /builtins\.complex/,
        "[len]": /builtins\.len/,
        Color: /__main__\.Color/,
        'ValueError("x")': /ValueError/,
        'array.array("i", [1])': /array\./,
        're.compile("a")': /re\._compile/,
        'ipaddress.ip_address("1.2.3.4")': /IPv4Address/,
        'io.BytesIO(b"a")': /BytesIO/,
        "Nameless(1)": /without their names/,
        '{Color.red: 1, "red": 2}': /two keys that read the same/,
        '{Color.red, "red"}': /two keys that read the same/,
        "datetime.datetime(2024, 1, 2, tzinfo=Mars())": /zone __main__\.Mars/,
      },
      setup,
    );
  });

  it("names the way out for a numpy array and for out-of-band buffers", () => {
    const array = Buffer.from("\x80\x02cnumpy._core.multiarray\n_reconstruct\n)R.", "latin1");
    expect(() => decodePickle(array)).toThrow(
      expect.objectContaining({ suggestion: expect.stringContaining(".tolist()") }),
    );
    const outOfBand = python(
      'sys.stdout.buffer.write(pickle.dumps(pickle.PickleBuffer(b"a"), 5, buffer_callback=[].append))',
    );
    expect(() => decodePickle(outOfBand)).toThrow(
      expect.objectContaining({ suggestion: expect.stringContaining("buffer_callback") }),
    );
  });

  it.each([
    ['io.BytesIO(b"RIFF")', ".getvalue()"],
    ['array.array("h", [1])', ".tobytes()"],
  ])("names the way out for audio that is held in %s", (value, way) => {
    const pickle = python(`import array, io; sys.stdout.buffer.write(pickle.dumps(${value}))`);
    expect(() => decodePickle(pickle)).toThrow(
      expect.objectContaining({ suggestion: expect.stringContaining(way) }),
    );
  });

  it("recognises protocols 2 to 5, and explains 0 and 1", () => {
    const values = [
      '{"a": 1}',
      "[1]",
      '"text"',
      'b"x"',
      "(1, 2)",
      "7",
      "None",
      "types.SimpleNamespace()",
    ];
    for (const pickle of pickled(values).flat()) expect(isPickle(pickle)).toBe(true);
    for (const pickle of pickled(values, "", [0, 1]).flat()) {
      expect(isPickle(pickle)).toBe(false);
      expect(() => decodePickle(pickle), pickle.toString("latin1")).toThrow(/protocol 0 or 1/);
    }
    for (const text of ['{"a":', "cat\ndog\n", "]", "(a)", "\x80100"]) {
      expect(
        isOldPickle(Buffer.from(text, "latin1")) || isPickle(Buffer.from(text, "latin1")),
      ).toBe(false);
    }
  });
});

describe.runIf(hasProgram("python3", ["-c", "import pydantic"]))("reading Pydantic models", () => {
  it("gives their fields at the top, with extras and without private attributes", () => {
    const setup = `
import pydantic
class Voice(pydantic.BaseModel):
  site: pydantic.HttpUrl
class Speech(pydantic.BaseModel, extra="allow"):
  audio_bytes: bytes
  at: datetime.datetime
  voices: typing.List[Voice]
  _callback: object = pydantic.PrivateAttr(len)`;
    const at = "2024-01-02T03:04:05.000006+02:00";
    const voices = [{ site: "https://example.com/a" }];
    expectValues(
      {
        [`Speech(audio_bytes=b"RIFF", at="${at}", voices=${JSON.stringify(voices)}, more=1)`]: {
          audio_bytes: Buffer.from("RIFF"),
          at,
          voices,
          more: 1,
        },
      },
      setup,
    );
  });
});

describe.runIf(hasProgram("python3", ["-c", "import pydantic"]))("reading Pydantic secrets", () => {
  it("masks them, in version 1 and 2 and under any class name", () => {
    const setup = `
import pydantic
v1 = getattr(__import__("pydantic", fromlist=["v1"]), "v1", pydantic)
# Only Pydantic 2.7 and later have Secret.
generic = hasattr(pydantic, "Secret")
def secret(kind): return pydantic.Secret[kind] if generic else pydantic.SecretStr
class ApiKey(pydantic.SecretStr): __slots__ = ("hint",)
class Pin(secret(int)): pass
class Settings(pydantic.BaseModel): password: pydantic.SecretStr
key = ApiKey("hunter2"); key.hint = "hunt"`;
    const mask = "**********";
    expectValues(
      {
        'Settings(password="hunter2")': { password: mask },
        '[pydantic.SecretBytes(b"hunter2"), secret(dict)({"a": len})]': [mask, mask],
        '[key, Pin("1234"), v1.SecretStr("a"), v1.SecretBytes(b"a")]': [mask, mask, mask, mask],
        "types.SimpleNamespace(a=(key, key))": { a: [mask, mask] },
      },
      setup,
    );
  });
});

describe.runIf(hasProgram("python3", ["-c", "import numpy"]))("reading numpy scalars", () => {
  it.each(PROTOCOLS)("gives what numpy gives, in protocol %i", (protocol) => {
    const program = `
import numpy as np
items = [np.True_, np.False_, np.str_(""), np.str_("é😀"), np.bytes_(b""), np.bytes_(b"\\xff")]
for kind in [np.int8, np.int16, np.int32, np.int64, np.uint8, np.uint16, np.uint32, np.uint64]:
  items += [kind(np.iinfo(kind).min), kind(7), kind(np.iinfo(kind).max)]
for kind in [np.float16, np.float32, np.float64]:
  info = np.finfo(kind)
  items += [kind(x) for x in [0.1, -0.0, 2, info.max, info.smallest_subnormal, np.nan, -np.inf]]
items += [np.datetime64("NaT"), np.timedelta64("NaT")]
units = "Y M W D h m 15m s ms us ns ps fs as".split()
times = [np.datetime64(count, unit) for unit in units for count in (-1234, 0, 7)]
both = [items + times, [x.item() for x in items] + [str(x) for x in times]]
sys.stdout.buffer.write(pickle.dumps(both, ${protocol}))`;
    const pickle = python(program);
    for (const exact of [false, true]) {
      const [values, expected] = decodePickle(pickle, { exact });
      expect(values.length).toBeGreaterThan(90);
      expect(values).toStrictEqual(expected);
    }
  });

  it("gives a timedelta64 as a duration, and refuses what has no counterpart", () => {
    const setup = "import numpy as np";
    expectValues(
      {
        '[np.timedelta64(5, "3m"), np.timedelta64(-10, "ns")]': ["PT15M", "-PT0.00000001S"],
        '[np.timedelta64(-2, "M"), np.timedelta64(1, "W"), np.timedelta64(10, "s")]': [
          "-P2M",
          "P7D",
          "PT10S",
        ],
        "{np.int64(1): 2}": new Map([[1, 2]]),
      },
      setup,
    );
    expectRefusals({ "np.complex64(1j)": /dtype c8/, "np.zeros(2)": /numpy\./ }, setup);
  });

  it("reads them under the module name of numpy 1", () => {
    const [[pickle]] = pickled(["np.int64(7)"], "import numpy as np");
    const older = pickle.toString("latin1").replace("numpy._core", "numpy.core");
    expect(decodePickle(Buffer.from(older, "latin1"))).toBe(7);
  });
});

it("reads the strings and integers of Python 2", () => {
  const pickle = Buffer.from("\x80\x02]q\x01(U\x02okU\x01\xffI1099511627776\ne.", "latin1");
  expect(decodePickle(pickle)).toEqual(["ok", Buffer.of(255), 2 ** 40]);
});
