import { execFileSync } from "node:child_process";
import { decodePickle, encodePickle } from "@toolrail/codecs/pickle";
import { pipe } from "@toolrail/core";
import { describe, expect, test } from "vitest";
import { errorFrom, textFrom, valueFrom } from "../../../../test/outcome.ts";
import { hasProgram } from "../../../../test/outside-program.ts";
import { inChunks, runIn, utf16 } from "../../test/data-run.ts";

const PNG = Buffer.from("\x89PNG\r\n\x1a\n\0\xff", "latin1");
const EXACT = '{"b":1.10,"2":9224851642388483123,"1":[1.0,"é"]}';

const call = (tool, args) => runIn().run.call(tool, args);
const convert = (from, to, input) => valueFrom(call("data_convert", { from, to, input }));

describe("base64", () => {
  test("encodes text, bytes and files exactly", async () => {
    const { run, stream } = runIn({ "a.png": PNG });
    expect(await valueFrom(run.call("data_to_base64", { input: "é\n" }))).toBe("w6kK");
    expect(await valueFrom(run.call("data_to_base64", { file: "a.png" }))).toBe(
      PNG.toString("base64"),
    );
    expect((await stream("data_to_base64", { input: "hi" })).text).toBe("aGk=\n");
    expect((await stream("data_to_base64", { input: "hi" }, { newline: false })).text).toBe("aGk=");
  });

  test("decodes to the exact bytes, also from PowerShell's UTF-16", async () => {
    const input = `${PNG.toString("base64")}\r\n`;
    expect(await valueFrom(call("data_from_base64", { input }))).toEqual(PNG);
    expect((await runIn().stream("data_from_base64", { input: utf16(input) })).bytes).toEqual(PNG);
    expect((await errorFrom(call("data_from_base64", { input: "aG*k" }))).code).toBe(
      "INVALID_BASE64",
    );
  });

  test("shows a model decoded text as text, and binary data as facts about it", async () => {
    const shown = (bytes) =>
      textFrom(call("data_from_base64", { input: bytes.toString("base64") }));
    expect(await shown(Buffer.from("café"))).toBe("café");
    expect(await shown(PNG)).toMatch(
      /^10 bytes of binary data, starting with hex 89504e47.*\niVBORw0KGgoA\/w==$/,
    );
    expect(await shown(Buffer.alloc(5000))).toMatch(/^5000 bytes of binary data.{0,150}$/);
  });

  test("streams past the limit that a value has", async () => {
    const { run, stream } = runIn({ big: Buffer.alloc(600_000) }, { maxReadBytes: 1000 });
    expect((await errorFrom(run.call("data_to_base64", { file: "big" }))).code).toBe(
      "LIMIT_EXCEEDED",
    );
    expect((await stream("data_to_base64", { file: "big" })).bytes).toHaveLength(800_001);
  });
});

describe("data_to_json and data_from_json", () => {
  test("recognise JSON, JSON Lines, pickle and plain values by themselves", async () => {
    const toJson = (input) => valueFrom(call("data_to_json", { input }));
    expect(await toJson(utf16(EXACT.replaceAll(",", " ,\r\n ")))).toBe(EXACT);
    expect(await toJson("1.0\n\n[ 2 ]\n")).toBe("1.0\n[2]");
    expect(await toJson(encodePickle({ bytes: PNG }))).toBe('{"bytes":"iVBORw0KGgoA/w=="}');
    expect(await toJson({ id: 2n ** 64n })).toBe('{"id":18446744073709551616}');
  });

  test("take plain text as one string only when asked", async () => {
    const text = 'say "😀"\n';
    const input = inChunks(text, 1);
    expect(await valueFrom(call("data_to_json", { input, raw: true }))).toBe(JSON.stringify(text));
    expect(await errorFrom(call("data_to_json", { input: text }))).toMatchObject({
      code: "INVALID_JSON",
      suggestion: expect.stringContaining("`raw`"),
    });
  });

  test("give the native value, so that a string comes raw", async () => {
    const { run, stream } = runIn();
    expect((await valueFrom(run.call("data_from_json", { input: EXACT })))[2]).toBe(
      9224851642388483123n,
    );
    expect(await textFrom(run.call("data_from_json", { input: EXACT }))).toBe(EXACT);
    expect((await stream("data_from_json", { input: '"a\\nb"' })).text).toBe("a\nb\n");
  });
});

describe("data_convert", () => {
  test.each([
    ["json", "jsonl", `[\n ${EXACT},\n "x"\n]`, `${EXACT}\n"x"\n`],
    ["jsonl", "json", `${EXACT}\r\n\r\n[1]\n`, `[${EXACT},[1]]`],
    ["jsonl", "json", "1\n", "[1]"],
    ["jsonl", "jsonl", "[1, 2]\n[3]", "[1,2]\n[3]\n"],
    ["json", "text", '"a\\tb"', "a\tb"],
    ["jsonl", "text", '"a"\n{"b": 1.0}', 'a\n{"b":1.0}'],
    ["text", "json", utf16("é"), '"é"'],
    ["text", "base64", "hi", "aGk="],
    ["base64", "text", "aGk=", "hi"],
    ["json", "base64", '{ "a": 1.0 }', btoa('{"a":1.0}')],
    ["json", "binary", '"iVBORw0KGgoA\\/w=="', PNG],
    ["pickle", "binary", encodePickle(PNG), PNG],
    ["pickle", "text", encodePickle("é"), "é"],
    ["pickle", "csv", encodePickle([{ a: 1 }]), "a\n1\n"],
    ["csv", "tsv", 'a,b\n"1,5",2\n', "a\tb\n1,5\t2\n"],
  ])("turns %s into %s (%#)", async (from, to, input, output) => {
    expect(await convert(from, to, input)).toEqual(output);
  });

  test.each(["json", "jsonl", "pickle", "base64", "binary"])(
    "carries bytes through %s and back",
    async (format) => {
      expect(await convert(format, "binary", await convert("binary", format, PNG))).toEqual(PNG);
    },
  );

  test.each(["json", "jsonl", "pickle"])(
    "carries digits and key order through %s and back",
    async (format) => {
      const json = '[{"b":1.0,"2":9224851642388483123},{"1":-0.5}]';
      expect(await convert(format, "json", await convert("json", format, json))).toBe(json);
    },
  );

  test("makes one pickled list of JSON Lines or a table", async () => {
    expect(decodePickle(await convert("jsonl", "pickle", "1\n2\n"))).toEqual([1, 2]);
    expect(decodePickle(await convert("csv", "pickle", "a\n1\n"))).toEqual([{ a: "1" }]);
  });

  test("refuses to make text of binary data, or bytes of a string that is not base64", async () => {
    const failure = (from, to, input) => errorFrom(call("data_convert", { from, to, input }));
    expect((await failure("binary", "text", PNG)).code).toBe("INVALID_TEXT");
    expect((await failure("json", "binary", '"a b"')).suggestion).toContain("`to` to text");
    expect((await failure("csv", "json", [{ a: 1 }])).code).toBe("INVALID_ARGUMENTS");
    expect((await failure("pickle", "json", "{}")).code).toBe("INVALID_PICKLE");
  });

  test("takes the format from a file's extension, inside the sandbox only", async () => {
    const { run } = runIn({ "t.CSV": "a\n1\n", "t.ndjson": "1\n", ".env": "1" });
    const toJson = (file) => run.call("data_convert", { file, to: "json" });
    expect(await valueFrom(toJson("t.CSV"))).toBe('[{"a":"1"}]');
    expect(await valueFrom(toJson("t.ndjson"))).toBe("[1]");
    expect((await errorFrom(toJson(".env"))).code).toBe("PATH_DENIED");
  });

  test("writes no half of an array when a late record has a fault", async () => {
    const args = { from: "jsonl", to: "json", input: "1\n2\n{" };
    expect(await runIn().stream("data_convert", args)).toMatchObject({
      text: "",
      error: { code: "INVALID_JSON" },
    });
  });

  test("says when it guessed an encoding", async () => {
    const { run, stream } = runIn();
    const args = { from: "csv", to: "jsonl", input: Buffer.from("a\ncafé crème\n", "latin1") };
    expect(await textFrom(run.call("data_convert", args))).toMatch(
      /^\{"a":"caf.*\[Read as .+, a guess/s,
    );
    expect((await stream("data_convert", args)).notices).toEqual([
      expect.stringContaining("a guess"),
    ]);
    expect((await stream("data_convert", { ...args, encoding: "latin1" })).notices).toEqual([]);
  });

  test("follows the sink's format without encoding JSON twice", async () => {
    const { stream } = runIn();
    const printed = (to, format) =>
      stream("data_convert", { from: "jsonl", to, input: '{"a":1}' }, { format });
    expect((await printed("json", "text")).text).toBe('[\n  {\n    "a": 1\n  }\n]\n');
    expect((await printed("json", "json")).text).toBe('[{"a":1}]\n');
    expect((await printed("csv", "json")).text).toBe('"a\\n1\\n"\n');
    expect(decodePickle((await printed("json", "pickle")).bytes)).toEqual([{ a: 1 }]);
    expect(decodePickle((await printed("binary", "pickle")).bytes)).toEqual(Buffer.from('{"a":1}'));
  });

  test("stops when it is cancelled, and closes its input", async () => {
    const controller = new AbortController();
    let isClosed = false;
    async function* endless() {
      try {
        for (;;) yield "a,b\n".repeat(1000);
      } finally {
        isClosed = true;
      }
    }
    const sink = {
      format: "raw",
      newline: true,
      write: () => void setImmediate(() => controller.abort()),
    };
    const args = { from: "csv", to: "jsonl", input: endless() };
    const streaming = runIn().run.stream("data_convert", args, sink, { signal: controller.signal });
    expect((await errorFrom(streaming)).code).toBe("CANCELLED");
    await expect.poll(() => isClosed, { timeout: 30_000 }).toBe(true);
  });

  test("composes in a pipe", async () => {
    const piped = pipe(runIn().run, "data_from_base64", { input: btoa("a;b\n1;2\n") })
      .to("data_convert", { from: "csv", to: "json", types: true })
      .to("data_validate", { schema: { items: { required: ["a"] } } })
      .to("data_from_json");
    expect(await valueFrom(piped.result())).toEqual([{ a: 1, b: 2 }]);
  });
});

test.runIf(hasProgram("python3"))("hands values to Python, and takes them back", async () => {
  const { bytes } = await runIn().stream("data_from_json", { input: EXACT }, { format: "pickle" });
  const script =
    "import pickle,sys; v=pickle.load(sys.stdin.buffer); pickle.dump([ascii(v),v],sys.stdout.buffer)";
  const input = execFileSync("python3", ["-c", script], { input: bytes });
  expect(await convert("pickle", "jsonl", input)).toBe(
    `"{'b': 1.1, '2': 9224851642388483123, '1': [1.0, '\\\\xe9']}"\n${EXACT.replace("1.10", "1.1")}\n`,
  );
});

describe("Python's NaN and infinities", () => {
  const json = '{"a":NaN,"b":-Infinity,"c":[Infinity]}';
  const value = { a: NaN, b: -Infinity, c: [Infinity] };
  const csv = "a,b,c\nNaN,-Infinity,[Infinity]\n";

  test("stay what they are in every format, from text and from a value", async () => {
    for (const input of [() => json, () => inChunks(json, 1), () => value]) {
      expect(await convert("json", "json", input())).toBe(json);
      expect(await convert("jsonl", "jsonl", input())).toBe(`${json}\n`);
      expect(await convert("json", "csv", input())).toBe(csv);
      expect(decodePickle(await convert("json", "pickle", input()))).toEqual(value);
      expect(await valueFrom(call("data_from_json", { input: input() }))).toEqual(value);
      expect((await runIn().stream("data_from_json", { input: input() })).text).toBe(`${json}\n`);
    }
  });

  test("go from a pickle into a table, but not into JSON", async () => {
    const input = encodePickle(value);
    expect(await convert("pickle", "csv", input)).toBe(csv);
    expect((await errorFrom(call("data_to_json", { input }))).code).toBe("NOT_REPRESENTABLE");
  });

  test("are not made of a number that is only too large", async () => {
    const error = await errorFrom(call("data_convert", { input: "1e999", to: "pickle" }));
    expect(error.code).toBe("NOT_REPRESENTABLE");
  });
});
