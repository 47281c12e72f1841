import { describe, expect, test } from "vitest";
import { configFormatOf, readConfig } from "./index.ts";

const jsonOf = async (text, format, signal) => (await readConfig(text, format, signal)).json.trim();

describe("readConfig", () => {
  test.each([
    [
      "yaml",
      "[NO, on, 1.10, +.5, 1., 0x1F, 007, -.inf, ~]",
      '["NO","on",1.10,0.5,1.0,31,7,-Infinity,null]',
    ],
    [
      "yaml",
      "%YAML 1.1\n---\n[NO, 2024-01-02, 9007199254740993]",
      '["NO","2024-01-02",9007199254740993]',
    ],
    ["yaml", "2: a\n1.10: b\n__proto__: c", '{"2":"a","1.10":"b","__proto__":"c"}'],
    [
      "yaml",
      "- &a {x: 1, y: 1}\n- &b {y: 2, z: 2}\n- {x: 0, <<: [*a, *b]}",
      '[{"x":1,"y":1},{"y":2,"z":2},{"x":0,"y":1,"z":2}]',
    ],
    ["yaml", "a: 1\n---\n# empty\n---\nb: 2\n---\n", '{"a":1}\n\n\n\n{"b":2}'],
    ["yaml", "# empty", "null"],
    ["yaml", "# old Mac\ra: 1\r", '{"a":1}'],
    [
      "toml",
      "a = [1_000, 0xff, +1.10, -inf, 1979-05-27 07:32:00Z]",
      '{"a":[1000,255,1.10,-Infinity,"1979-05-27 07:32:00Z"]}',
    ],
    [
      "toml",
      "[[a]]\nb.c = 1\n[a.d]\n[[a]]\n[__proto__]",
      '{"a":[{"b":{"c":1},"d":{}},{}],"__proto__":{}}',
    ],
  ])("reads the %s %j", async (format, text, json) => {
    expect(await jsonOf(text, format)).toBe(json);
  });

  test.each([
    ["yaml", "a: 1\nb: [\n", "Invalid YAML at line 3"],
    ["yaml", "a: 1\na: 2", 'line 2, column 1: the key "a" is there twice'],
    ["yaml", "a: &a [*a]", "inside its own anchor"],
    ["toml", "a = 1\na = 2", "Invalid TOML at line 2, column 1"],
  ])("refuses the %s %j", async (format, text, message) => {
    await expect(jsonOf(text, format)).rejects.toThrow(message);
  });

  test("stops aliases that multiply", async () => {
    const levels = Array.from({ length: 30 }, (_, n) => `- &a${n + 1} [*a${n}, *a${n}, *a${n}]`);
    await expect(jsonOf(["- &a0 x", ...levels].join("\n"), "yaml")).rejects.toThrow("aliases");
  });

  test("says that it leaves tags out", async () => {
    expect((await readConfig("a: !Ref b", "yaml")).notice).toContain("!Ref");
  });

  test("reads a large file in a thread, which reports faults and can be cancelled", async () => {
    const text = "- 1.10\n".repeat(5000);
    expect(await jsonOf(text, "yaml")).toBe(`[${Array(5000).fill("1.10")}]`);
    await expect(jsonOf(`${text}x`, "yaml")).rejects.toMatchObject({ code: "INVALID_YAML" });
    await expect(jsonOf(text.repeat(200), "yaml", AbortSignal.timeout(20))).rejects.toThrow(
      "timeout",
    );
  });
});

test.each([
  ["a.YML", "{}", "yaml"],
  ["Cargo.lock", "# Generated\nversion = 4\n", "toml"],
  ["Pipfile", "[[source]]\n", "toml"],
  [".clang-format", "---\n", "yaml"],
  [".prettierrc", "semi: false\n", "yaml"],
  [".prettierrc", "// Ours\n{}", "json"],
  ["flags", "[true]\n", "json"],
  ["out.log", "Error: none\n", "json"],
])("takes %s, which starts with %j, for %s", (path, head, format) => {
  expect(configFormatOf(path, head)).toBe(format);
});
