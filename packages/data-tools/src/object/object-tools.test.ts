import { execFileSync } from "node:child_process";
import { Readable } from "node:stream";
import { createToolkit, inputJsonSchema } from "@toolrail/core";
import { createSandbox } from "@toolrail/validators";
import { describe, expect, test } from "vitest";
import { collectingSink, inChunks } from "../../../../test/byte-streams.ts";
import { errorFrom, textFrom, valueFrom } from "../../../../test/outcome.ts";
import { hasProgram } from "../../../../test/outside-program.ts";
import { tempFolder } from "../../../../test/temp-folder.ts";
import { objectTools } from "./object-tools.ts";

function startRun(options = {}) {
  return createToolkit({ tools: objectTools(createSandbox({ roots: [], ...options })) }).startRun();
}

const getattr = (args, options) => startRun(options).call("object_getattr", args);

async function printed(args, format, newline) {
  const sink = collectingSink(format, newline);
  await valueFrom(startRun().stream("object_getattr", args, sink));
  return sink;
}

const python = (code, input) =>
  execFileSync("python3", ["-c", `import pickle, sys\n${code}`], { input });
const pickled = (value, protocol = 4) =>
  python(`sys.stdout.buffer.write(pickle.dumps(${value}, ${protocol}))`);

describe("object_getattr", () => {
  test.each([
    ["JSON text", () => '{"a":[{"b":"x"}]}'],
    ["bytes", () => new TextEncoder().encode('{"a":[{"b":"x"}]}')],
    ["a stream", () => Readable.from(['{"a":[{', '"b":"x"}]}'])],
    ["the value itself", () => ({ a: [{ b: "x" }] })],
  ])("reads %s", async (_, input) => {
    expect(await getattr({ path: ".a[0].b", input: input() })).toMatchObject({
      value: "x",
      text: "x",
    });
  });

  test("reads a file in the sandbox, and none outside it or denied", async () => {
    const folder = tempFolder({ "in/a.json": '{"a":1}', "in/.env": "{}", "out.json": "{}" });
    const read = (file) => getattr({ path: ".a", file }, { roots: [`${folder}/in`] });
    expect(await valueFrom(read("a.json"))).toBe(1);
    expect((await errorFrom(read("../out.json"))).code).toBe("PATH_OUTSIDE_ROOTS");
    expect((await errorFrom(read(".env"))).code).toBe("PATH_DENIED");
  });

  test.each([{}, { input: "1", file: "a.json" }])(
    "wants one source of data, not %j",
    async (args) => {
      expect((await errorFrom(getattr({ path: ".", ...args }))).code).toBe("INVALID_ARGUMENTS");
    },
  );

  test("gives programs a BigInt, and models the digits and the key order", async () => {
    const input = '{"a": {"id": 9224851642388483123, "2": 1.10, "1": null}}';
    expect(await getattr({ path: ".a", input })).toMatchObject({
      value: { id: 9224851642388483123n, 2: 1.1, 1: null },
      text: '{"id":9224851642388483123,"2":1.10,"1":null}',
    });
  });

  test("gives an array for several documents", async () => {
    const input = '{"a":"x"}\n{"a":1.0}\n{}\n';
    expect(await getattr({ path: ".a", input, default: "none" })).toMatchObject({
      value: ["x", 1, "none"],
      text: '["x",1.0,"none"]',
    });
  });

  test.each(['{"a":null}', { a: null }])(
    "tells a missing path from a null in %j",
    async (input) => {
      expect(await errorFrom(getattr({ path: ".b", input }))).toMatchObject({
        code: "PATH_NOT_FOUND",
        message: expect.stringContaining('keys "a"'),
      });
      expect(await valueFrom(getattr({ path: ".b", input, default: false }))).toBe(false);
      expect(await valueFrom(getattr({ path: ".b", input, default: null }))).toBe(null);
      expect(await valueFrom(getattr({ path: ".b", input, strict: false }))).toBe(null);
      expect(await valueFrom(getattr({ path: ".a", input, default: 1 }))).toBe(null);
    },
  );

  test("does not let a default hide malformed input", async () => {
    const error = await errorFrom(getattr({ path: ".b", input: '{"a":', default: 1 }));
    expect(error.code).toBe("INVALID_JSON");
  });

  test("limits the result that it holds, and not the input", async () => {
    const input = `{"small":1,"large":"${"x".repeat(200)}"}`;
    const limit = { maxReadBytes: 100 };
    expect(await valueFrom(getattr({ path: ".small", input }, limit))).toBe(1);
    expect((await errorFrom(getattr({ path: ".large", input }, limit))).code).toBe(
      "LIMIT_EXCEEDED",
    );
    const lines = { path: ".", input: "1\n".repeat(200) };
    expect((await errorFrom(getattr(lines, limit))).code).toBe("LIMIT_EXCEEDED");
  });

  test("shows models `input` as a string, which keeps digits", () => {
    const { properties } = inputJsonSchema(startRun().tool("object_getattr"));
    expect(properties.input.type).toBe("string");
  });
});

describe("object_getattr as a stream", () => {
  test.each([
    ["raw", 'é\n{"b":[1]}\nnone\n'],
    ["json", '"é"\n{"b":[1]}\n"none"\n'],
    ["text", 'é\n{\n  "b": [\n    1\n  ]\n}\nnone\n'],
  ])("prints %s alike from JSON and from values", async (format, expected) => {
    const values = [{ a: "é" }, { a: { b: [1] } }, {}];
    const print = async (input) =>
      (await printed({ path: ".a", input, default: "none" }, format)).text();
    expect(await print(values.map((value) => JSON.stringify(value)).join("\n"))).toBe(expected);
    expect((await Promise.all(values.map(print))).join("")).toBe(expected);
  });

  test("leaves the line break out when asked", async () => {
    expect((await printed({ path: "[0]", input: '["x"]' }, "raw", false)).text()).toBe("x");
  });

  test("prints nothing of a large value whose document is cut short", async () => {
    const sink = collectingSink();
    const input = inChunks(`{"a":"first"}\n{"a":"${"x".repeat(12_000_000)}","b":`, 65_536);
    const error = await errorFrom(startRun().stream("object_getattr", { path: ".a", input }, sink));
    expect(error.message).toContain("line 2, column 12000013: the input ends inside an object");
    expect(sink.text()).toBe("first\n");
  });

  test("prints each line of a live stream before the next arrives", async () => {
    const sink = collectingSink();
    const printedSoFar = [];
    async function* input() {
      for (const line of ['{"a":1}\n', '{"a":2}\n']) {
        yield line;
        printedSoFar.push(sink.text());
      }
    }
    await valueFrom(startRun().stream("object_getattr", { path: ".a", input: input() }, sink));
    expect(printedSoFar).toEqual(["1\n", "1\n2\n"]);
  });
});

describe.runIf(hasProgram("python3"))("object_getattr and Python", () => {
  test("hands bytes on exactly, or as base64 inside JSON", async () => {
    const args = { path: ".audio", input: pickled(String.raw`{"audio": b"\x89PNG\n"}`) };
    const bytes = Buffer.from("\x89PNG\n", "latin1");
    expect(await valueFrom(getattr(args))).toEqual(bytes);
    expect((await printed(args, "raw")).bytes()).toEqual(bytes);
    expect((await printed(args, "json")).text()).toBe('"iVBORwo="\n');
  });

  test("keeps a pickle's floats, integers and key order in the text", async () => {
    const input = inChunks(pickled('{7: {"b": 1.0, "2": 2**64}}'), 1);
    expect(await getattr({ path: "[7]", input })).toMatchObject({
      value: { b: 1, 2: 2n ** 64n },
      text: '{"b":1.0,"2":18446744073709551616}',
    });
  });

  test("reads several pickles, and values that JSON cannot hold", async () => {
    const input = Buffer.concat([pickled('{"a": 1}'), pickled('{"a": float("nan")}')]);
    expect(await valueFrom(getattr({ path: ".a", input }))).toEqual([1, Number.NaN]);
    expect(await textFrom(getattr({ path: ".a", input }))).toContain("NaN");
  });

  test("writes pickle that keeps floats, integers and key order", async () => {
    const input = '{"a": {"b": 1.0, "2": 9224851642388483123}}\n{}';
    const sink = await printed({ path: ".a", input, strict: false }, "pickle");
    const loaded = python("for _ in range(2): print(pickle.load(sys.stdin.buffer))", sink.bytes());
    expect(loaded.toString()).toBe("{'b': 1.0, '2': 9224851642388483123}\nNone\n");
  });

  test("names an old pickle protocol instead of calling it bad JSON", async () => {
    const error = await errorFrom(getattr({ path: ".a", input: pickled('{"a": 1}', 0) }));
    expect(error).toMatchObject({
      code: "INVALID_PICKLE",
      message: expect.stringContaining("protocol 0"),
    });
  });
});

describe("object_getitem", () => {
  test.each([
    ["[0]", '["x"]'],
    ["0", '["x"]'],
    [0, '["x"]'],
    ["-1", '[0,"x"]'],
    ["0", '{"0":"x"}'],
    ["007", '{"7":0,"007":"x"}'],
    ["['key']", '{"key":"x"}'],
    ["key", '{"key":"x"}'],
    [".a b.c", '{".a b.c":"x"}'],
    ["[0]['a']", '[{"a":"x"}]'],
  ])("finds %j in %s", async (path, input) => {
    expect(await valueFrom(startRun().call("object_getitem", { path, input }))).toBe("x");
  });
});
