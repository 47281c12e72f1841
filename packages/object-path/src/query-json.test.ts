import fc from "fast-check";
import { JSONPathEnvironment } from "json-p3";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { inChunks } from "../../../test/byte-streams.ts";
import { extractPath, queryJson } from "./index.ts";

async function textsOf(batches, seen = []) {
  for await (const batch of batches) for (const text of batch) seen.push(text?.toString());
  return seen;
}
const found = (source, query, options) => textsOf(queryJson(source, query, options));

const { value } = fc.letrec((tie) => ({
  value: fc.oneof(
    { maxDepth: 4, depthSize: "xlarge" },
    fc.constantFrom(0, 1, 2, 1.5, null, true, "a", "ab", "é\n", ""),
    fc.array(tie("value"), { minLength: 2, maxLength: 5 }),
    fc.array(tie("value"), { maxLength: 2 }),
    fc.dictionary(fc.constantFrom("a", "b", "é'"), tie("value"), { noNullPrototype: true }),
  ),
}));

const text = (strings, ...parts) =>
  fc.tuple(...parts).map((values) => String.raw({ raw: strings }, ...values));
const bound = fc.constantFrom("", "", "0", "1", "2", "4", "-1", "-2", "-3", "-9");
const singular = fc.constantFrom("@", "@", "@.a", "@.b", "@[0]", "@[-1]", "@.a.b", "$.a", "$[0]");
const grammar = fc.letrec((tie) => ({
  segments: fc.array(tie("segment"), { minLength: 1, maxLength: 2 }).map((all) => all.join("")),
  segment: text`${fc.constantFrom("", "", "..")}[${fc.array(tie("selector"), { minLength: 1, maxLength: 2 })}]`,
  selector: fc.oneof(
    { maxDepth: 2 },
    fc.constantFrom("'a'", '"b"', `"é'"`, "*", "*", "0", "1", "-1", "-2"),
    text`${bound}:${bound}:${fc.constantFrom("", "2", "-1", "-2", "0")}`,
    text`?${tie("test")}`,
  ),
  subquery: text`${fc.constantFrom("@", "@", "$")}${tie("segments")}`,
  operand: fc.oneof(
    singular,
    singular,
    fc.constantFrom("1", "2", "1.5", "'a'", "null", "true"),
    text`length(${singular})`,
    text`${fc.constantFrom("count", "value")}(${tie("subquery")})`,
  ),
  comparison: text`${tie("operand")} ${fc.constantFrom("==", "!=", "<", "<=", ">", ">=")} ${tie("operand")}`,
  test: fc.oneof(
    tie("comparison"),
    text`${fc.constantFrom("", "!")}${tie("subquery")}`,
    text`!(${tie("comparison")}) ${fc.constantFrom("&&", "||")} ${singular}`,
    text`${fc.constantFrom("match", "search")}(${singular}, ${fc.constantFrom("'a.?'", "'[^a]'", "@.b")})`,
  ),
}));

const peer = new JSONPathEnvironment();
// It would match a pattern against a number too, which RFC 9535 rules out.
for (const name of ["match", "search"]) {
  const original = peer.functionRegister.get(name);
  const call = (...args) =>
    args.every((each) => typeof each === "string") && original.call(...args);
  peer.functionRegister.set(name, {
    argTypes: original.argTypes,
    returnType: original.returnType,
    call,
  });
}

/**
 * In a filter inside a filter, json-p3 takes the outer `@` for `$`. And its lexer refuses a few
 * valid queries, such as a slice after a filter inside a function.
 */
function isReadByPeer(query) {
  if (/\?.*\?.*\$/.test(query)) return false;
  try {
    return Boolean(peer.compile(query));
  } catch {
    return false;
  }
}

describe("queryJson", () => {
  test("finds what json-p3 finds, in its order, in any chunks", async () => {
    let nonEmpty = 0;
    const inputs = [fc.array(value, { minLength: 1, maxLength: 2 }), grammar.segments, fc.nat(12)];
    const agrees = fc.asyncProperty(
      ...inputs,
      fc.boolean(),
      async (documents, segments, size, paths) => {
        const query = `$${segments}`;
        fc.pre(isReadByPeer(query));
        const expected = documents.flatMap((document) =>
          peer
            .query(query, document)
            .nodes.map((node) =>
              paths ? { path: node.getPath({ form: "canonical" }), value: node.value } : node.value,
            ),
        );
        const json = documents.map((each) => JSON.stringify(each, null, size % 2)).join("\n");
        const actual = await found(inChunks(json, size || 1e6), query, { paths });
        expect(actual).toEqual(expected.map((each) => JSON.stringify(each)));
        if (actual.length > 0) nonEmpty++;
      },
    );
    await fc.assert(agrees, { numRuns: 1500 });
    expect(nonEmpty).toBeGreaterThan(400);
  });

  test.each([
    ["[9007199254740992,9007199254740993]", "$[?@ == 9007199254740993]", ["9007199254740993"]],
    ["[0.1,0.10000000000000000001,1e-1]", "$[?@ > 0.1]", ["0.10000000000000000001"]],
    ["[1.10,110e-2,1e999,NaN]", "$[?@ <= 1.1]", ["1.10", "110e-2"]],
    ["[-0.25,-25e-2,0.25,-0,-Infinity]", "$[?@ <= -0.25]", ["-0.25", "-25e-2", "-Infinity"]],
    ['["😀","￥"]', "$[?@ > '￥' && length(@) == 1]", ['"😀"']],
    ['{"a":{"b":1},"\\u0061":{"c":2}}', "$.a.*", ["2"]],
    ['{"n":2,"a":[[1],[2]]}', "$.a[?@[?@ == $.n]]", ["[2]"]],
    ['{"a":{"x":1},"x":2}', "$..x", ["2", "1"]],
    ['[{"a":[1.0],"b":[1]},{"a":[1],"b":[2]}]', "$[?@.a == @.b].a", ["[1.0]"]],
    ['// Ports\n{"a":[1,/* two */2,],}', "$.a", ["[1,2]"]],
  ])("in %s, %s finds %j", async (json, query, expected) => {
    expect(await found(json, query)).toEqual(expected);
  });

  test("keeps the order of results that outgrow memory", async () => {
    const items = Array.from({ length: 12_000 }, (_, id) => ({
      in: { id: -id },
      id,
      pad: "x".repeat(400),
    }));
    const json = JSON.stringify({ items, id: "last", min: 11_000 });
    const run = async (query) => (await found(inChunks(json, 50_000), query)).join();
    const jsonOf = (values) => JSON.stringify(values).slice(1, -1);
    expect(await run("$..id")).toBe(jsonOf(["last", ...items.flatMap(({ id }) => [id, -id])]));
    expect((await run("$.items[::-1]")) === jsonOf(items.toReversed())).toBe(true);
    expect((await run("$.items[:-7000]")) === jsonOf(items.slice(0, -7000))).toBe(true);
    expect((await run("$['min','items']")) === jsonOf([11_000, items])).toBe(true);
    expect(await run("$[?@[0].id == 1]")).toBe("");
    expect(await run("$.items[?@.id > $.min].id")).toBe(
      jsonOf(items.slice(11_001).map(({ id }) => id)),
    );
  });

  test("gives nothing of a document that fails later", async () => {
    const seen = [];
    await expect(textsOf(queryJson("[1]\n[2,tru]", "$[*]"), seen)).rejects.toThrow(
      "line 2, column 4",
    );
    expect(seen).toEqual(["1"]);
  });

  test("answers a pattern that would backtrack for ever", async () => {
    expect(await found(`["${"a".repeat(5000)}!"]`, "$[?match(@, '(a+)+')]")).toEqual([]);
  });

  test("says that a pattern outside I-Regexp matches nothing", async () => {
    const notices = [];
    const onNotice = (notice) => notices.push(notice);
    expect(await found('["1"]', String.raw`$[?match(@, '\\d')]`, { onNotice })).toEqual([]);
    expect(notices).toEqual([expect.stringContaining("[0-9]")]);
  });

  test("refuses a query whose work explodes with depth", async () => {
    const deep = "[".repeat(200) + "]".repeat(200);
    await expect(found(deep, "$..*..*..*..*")).rejects.toThrow("more than 2000 ways");
  });

  test.each([
    [".a", 1],
    ["$.a-b", 4],
    ["$[?@.a = 1]", 8],
    ["$[?@.* == 1]", 4],
    ["$[?length(@)]", 13],
  ])("points at the fault in %s", async (query, column) => {
    await expect(found("{}", query)).rejects.toThrow(`Invalid query at column ${column}:`);
  });
});

describe("a path with wildcards or slices", () => {
  const json = '{"items":[{"name":"a","0":1},{"id":2,"tags":[]},{"name":"c"}]}';
  const extracted = (path, options) => textsOf(extractPath(inChunks(json, 3), path, options));

  test.each([
    [".items[::2].name", ['"a"', '"c"']],
    [".items[-1:].name", ['"c"']],
    ["items[:1].0", ["1"]],
    [".items.0.*", ['"a"', "1"]],
    [".items[1].tags[*]", []],
  ])("%s gives %j", async (path, expected) => {
    expect(await extracted(path)).toEqual(expected);
  });

  test.each([
    [".items[].name", 'no .items[1].name: at .items[1] is an object with the keys "id", "tags".'],
    [".itmes[].name", 'no .itmes[].name: at the top is an object with the keys "items".'],
    [".items[0].name[]", "at .items[0].name is a string."],
  ])("%s says where it breaks off", async (path, message) => {
    await expect(extracted(path)).rejects.toThrow(message);
  });

  test("keeps the place of a missing value when it is not strict", async () => {
    expect(await extracted(".items[].name", { strict: false })).toEqual(['"a"', undefined, '"c"']);
  });
});

test("points to slurp when a filter meant for the documents finds nothing inside them", async () => {
  async function found(slurp) {
    const heard = [];
    const options = { slurp, onNotice: (text) => heard.push(text) };
    for await (const batch of queryJson('{"a":1}\n{"a":2}', "$[?@.a > 1]", options))
      heard.push(...batch.map(String));
    return heard;
  }
  expect(await found(false)).toEqual([expect.stringContaining("`slurp`")]);
  expect(await found(true)).toEqual(['{"a":2}']);
});

test("pauses between the values of one chunk when their tests are slow, and loses none", async () => {
  let now = Date.now();
  const clock = vi.spyOn(Date, "now").mockImplementation(() => (now += 20));
  onTestFinished(() => clock.mockRestore());
  const rows = Array.from({ length: 50 }, (_, id) => ({ id, text: "a".repeat(1000) }));
  const lines = rows.map((row) => `[${JSON.stringify(row)}, /* last */ ]`).join("\n");
  const batches = [];
  for await (const batch of queryJson(lines, "$[?search(@.text, 'a')]"))
    batches.push(batch.map((text) => text.value()));
  expect(batches.flat()).toEqual(rows);
  expect(batches.length).toBeGreaterThan(2);
});
