import { describe, expect, test } from "vitest";
import { errorFrom, valueFrom } from "../../../../test/outcome.ts";
import { inChunks, runIn, utf16 } from "../../test/data-run.ts";

const CLEAN = 'id,name,note\n007,Zoë,"a, ""b""\nc"\n2,José,\n';
const RECORDS = [
  { id: "007", name: "Zoë", note: 'a, "b"\nc' },
  { id: "2", name: "José", note: "" },
];

function convert(input, options = {}) {
  return runIn().run.call("data_convert", { from: "csv", to: "json", input, ...options });
}

async function rowsOf(input, options) {
  return JSON.parse(await valueFrom(convert(input, options)));
}

describe("a table reads like a clean one, in chunks of any size, when it has", () => {
  test.each(
    Object.entries({
      "nothing odd": CLEAN,
      "a BOM": `\uFEFF${CLEAN}`,
      "UTF-16": utf16(CLEAN),
      "Windows-1252": Buffer.from(CLEAN, "latin1"),
      "no last line break": CLEAN.trimEnd(),
      CRLF: 'id,name,note\r\n007,Zoë,"a, ""b""\nc"\r\n2,José,\r\n',
      "CR CR LF": 'id,name,note\r\r\n007,Zoë,"a, ""b""\nc"\r\r\n2,José,\r\r\n',
      "CR alone": 'id,name,note\r007,Zoë,"a, ""b""\nc"\r2,José,\r',
      "mixed line breaks": 'id,name,note\n007,Zoë,"a, ""b""\nc"\r\n2,José,\r\n',
      semicolons: 'id;name;note\n007;Zoë;"a, ""b""\nc"\n2;José;\n',
      tabs: 'id\tname\tnote\n007\tZoë\t"a, ""b""\nc"\n2\tJosé\t\n',
      bars: 'id|name|note\n007|Zoë|"a, ""b""\nc"\n2|José|\n',
      "Excel's sep= line": 'sep=~\r\nid~name~note\n007~Zoë~"a, ""b""\nc"\n2~José~\n',
      "empty rows": '\n,,\nid,name,note\n\n007,Zoë,"a, ""b""\nc"\n , ,\n  \n2,José,\n\n',
      "empty columns at the end": 'id,name,note,,\n007,Zoë,"a, ""b""\nc",,\n2,José,,,\n',
      "a delimiter after each data row": 'id,name,note\n007,Zoë,"a, ""b""\nc",\n2,José,,\n',
      "spaces after commas": 'id, name, note\n007, Zoë, "a, ""b""\nc"\n2,José,\n',
    }),
  )("%s", async (_, table) => {
    for (const size of [1, 7, 1000]) expect(await rowsOf(inChunks(table, size))).toEqual(RECORDS);
  });
});

test.each([
  ["semicolons between decimal commas", "a;b\n1,5;2,5\n", [{ a: "1,5", b: "2,5" }]],
  [
    "a comma in a header among semicolons",
    "a;b, c\n1;2\n3;4",
    [
      { a: "1", "b, c": "2" },
      { a: "3", "b, c": "4" },
    ],
  ],
  ["one column with a stray semicolon", "a\nx;y\nz\n", [{ a: "x;y" }, { a: "z" }]],
  ["repeated headers", "a,a,a_2,a\n1,2,3,4\n", [{ a: "1", a_3: "2", a_2: "3", a_4: "4" }]],
  ["unnamed columns", ",b,\n1,2,3\n", [{ column_1: "1", b: "2", column_3: "3" }]],
  ["a quoted empty row", 'a\n""\nx\n', [{ a: "" }, { a: "x" }]],
  ["a quote inside a cell", 'a,b\n5" disk,x\n', [{ a: '5" disk', b: "x" }]],
  ["spaces under a plain header", "a,b\n 1, 2 \n", [{ a: " 1", b: " 2 " }]],
  ["only a header", "a,b\n", []],
])("loses nothing of %s", async (_, table, rows) => {
  expect(await rowsOf(table)).toEqual(rows);
});

test("keeps the order of columns whose names are numbers", async () => {
  expect(await valueFrom(convert("name,2024,2023\nx,1,2"))).toBe(
    '[{"name":"x","2024":"1","2023":"2"}]',
  );
});

test("reads TSV by its tabs, unless it has none and something else makes a table", async () => {
  expect(await rowsOf("a,b\tc\n1,2\t3\n", { from: "tsv" })).toEqual([{ "a,b": "1,2", c: "3" }]);
  expect(await rowsOf("name\nLee, Ann\n", { from: "tsv" })).toEqual([{ name: "Lee, Ann" }]);
  expect(await rowsOf("a;b\n1;2\n", { from: "tsv" })).toEqual([{ a: "1", b: "2" }]);
});

describe("a title above the header is named, with the number of lines to skip", () => {
  test.each([
    ["Sales\na,b,c\n1,2,3\n", 1],
    ["Sales\n\na;b;c\n1;2;3\n", 2],
    ["Sales,,\nMarch,,\n,,\na,b,c\n1,2,3\n", 3],
    ["Sales, March\r\n\r\na;b;c\r\n1;2;3\r\n", 2],
    ["Who,,What\na,b,c\n1,2,3\n", 1],
    ["Account:,12345,\nPeriod:,March,\n,,\na,b,c\n1,2,3\n", 3],
    ["Account:,12345,\nPeriod:,March,\na,b,c\n1,2,3\n", 2],
    ["Account,12345\nPeriod,March\nOwner,Ann\n\na,b,c\n1,2,3\n", 4],
    ["Acme Bank;;\n;;\nKonto;DE12;\nSaldo;1.234,50 €;\n;;\na;b;c\n1;2;3\n", 5],
    ["Account,Main,EUR\nPeriod,March,2024\n,,\na,b,c\n1,2,3\n", 3],
    ['"Account:","12345","EUR"\r\n"a","b","c"\r\n1,2,3\r\n', 1],
  ])("%j", async (table, skipLines) => {
    const error = await errorFrom(convert(table));
    expect(error.code).toBe("INVALID_CSV");
    expect(error.message).toContain(`start at line ${skipLines + 1}`);
    expect(error.suggestion).toContain(`\`skipLines\` to ${skipLines}.`);
    expect(await rowsOf(table, { skipLines })).toEqual([{ a: "1", b: "2", c: "3" }]);
  });

  test.each([
    ["two columns", "Bank,Acme\nAccount,12345\n,\nDate,Amount\n2024-03-01,-5.00\n"],
    ["no figures", "Team:,Blue,\nCoach:,Ann,\n,,\nName,City,Role\nBo,Oslo,wing\n"],
    ["years as names", "Source,Census,\nUnit,people,\n,,\nCity,2023,2024\nOslo,1,2\n"],
  ])("above a table with %s", async (_, table) => {
    expect((await errorFrom(convert(table))).suggestion).toContain("`skipLines` to 3.");
  });

  test.each([
    ["a gap before a row of words", "name,age\nAnn,30\n\nBo,unknown\nCy,40\n", 3],
    ["a repeated header", "a,b\nx,y\n\na,b\nx,1\n", 3],
    ["names that all end in colons", "Name:,Age:\n\nAnn,30\n", 1],
    ["a row of units", "time,level\ns,dB\n1,2\n", 2],
    ["a cell of several lines", 'a,b\n"x\ny",z\nn/a,w\n1,v\n', 3],
  ])("but not in a table with %s", async (_, table, rows) => {
    expect(await rowsOf(table)).toHaveLength(rows);
  });

  test("and a header that only looks like one can be insisted on", async () => {
    const rows = await rowsOf("a,,\n1,2,3\n", { skipLines: 0 });
    expect(rows).toEqual([{ a: "1", column_2: "2", column_3: "3" }]);
  });
});

test.each([
  ["a long row", 'a,b\n"1\n1",2\n\n3,4,5\n', "Line 5", "ragged", true, { a: "3", b: "4,5" }],
  ["a short row", "a,b\n1,2\n3\n", "Line 3", "ragged", true, { a: "3", b: "" }],
  [
    "a row shifted into an empty cell",
    "a,b\n1,\n2,3,\n",
    "Line 3",
    "ragged",
    true,
    { a: "2", b: "3" },
  ],
  ["an open quote", 'a,b\n1,2\n"3,4\n', "line 3", "literalQuotes", true, { a: '"3', b: "4" }],
  [
    "text after a quote",
    'a,b\n"x" y,"z"\n',
    "line 2",
    "literalQuotes",
    true,
    { a: '"x" y', b: '"z"' },
  ],
  [
    "two possible delimiters",
    "a;b,c\n1;2,5\n",
    "line 1",
    "delimiter",
    ";",
    { a: "1", "b,c": "2,5" },
  ],
])(
  "refuses %s, naming the line and an option that works",
  async (_, table, line, option, setting, last) => {
    const error = await errorFrom(convert(table));
    expect(error).toMatchObject({ code: "INVALID_CSV", message: expect.stringContaining(line) });
    expect(error.suggestion).toContain(`\`${option}\``);
    expect((await rowsOf(table, { [option]: setting })).at(-1)).toEqual(last);
  },
);

test("counts lines across chunks and cells of several lines", async () => {
  const table = `a,b\n${'"x\ny",2\n'.repeat(20_000)}oops\n`;
  expect((await errorFrom(convert(inChunks(table, 50_000)))).message).toMatch(/^Line 40002 /);
});

test("stops at a quote that is never closed, instead of holding an endless input", async () => {
  async function* endless() {
    yield 'a,b\n1,2\n"3,4\n';
    for (;;) yield "5,6\n".repeat(50_000);
  }
  const error = await errorFrom(convert(endless()));
  expect(error).toMatchObject({
    code: "LIMIT_EXCEEDED",
    message: expect.stringContaining("line 3"),
  });
});

test("reads cells and headers of megabytes, and refuses a line without end", async () => {
  const long = "x".repeat(1_000_000);
  const [row] = await rowsOf(`a,${long}\n"${"y\n".repeat(1_000_000)}",1`);
  expect([row.a.length, row[long]]).toEqual([2_000_000, "1"]);
  expect((await errorFrom(convert(long.repeat(36)))).code).toBe("LIMIT_EXCEEDED");
});

test("refuses empty input, binary input, and bytes that stop being UTF-8", async () => {
  expect((await errorFrom(convert("\n"))).message).toContain("no rows");
  expect((await errorFrom(convert(Buffer.from("PK\x03\x04\0\0")))).message).toContain("binary");
  const mixed = Buffer.concat([
    Buffer.from(`a\n${"é\uFFFD\n".repeat(30_000)}`),
    Buffer.from("é\n", "latin1"),
  ]);
  expect(await errorFrom(convert(inChunks(mixed, 1001)))).toMatchObject({
    code: "INVALID_TEXT",
    message: "Line 30002 has bytes that are not utf-8.",
  });
});

test("reads a named encoding, and a table without a header", async () => {
  const rows = await rowsOf(Buffer.from("é,1\n", "utf16le"), {
    encoding: "utf-16le",
    header: false,
  });
  expect(rows).toEqual([{ column_1: "é", column_2: "1" }]);
});

test("types only what is certain, and keeps the digits", async () => {
  const cells = [
    "007",
    "1.10",
    "-5",
    "9224851642388483123",
    "TRUE",
    "+49",
    "12E345",
    '"1,5"',
    '""',
  ];
  const header = cells.map((_, index) => `v${index}`);
  const json = await valueFrom(convert(`${header}\n${cells}`, { types: true }));
  expect(json.replace(/"v\d":|[{}]/g, "")).toBe(
    '["007",1.10,-5,9224851642388483123,true,"+49","12E345","1,5",null]',
  );
});

test("asks for the decimal mark where semicolons leave it in doubt", async () => {
  const table = "a;b\n7;1.234\n1,5;8\n";
  expect((await errorFrom(convert(table, { types: true }))).message).toContain("1,5 at line 3");
  expect(await rowsOf(table, { types: true, decimal: "," })).toEqual([
    { a: 7, b: "1.234" },
    { a: 1.5, b: "8" },
  ]);
  expect(await rowsOf("a;b\n1.234;1\nv2;2\n", { types: true })).toEqual([
    { a: "1.234", b: 1 },
    { a: "v2", b: 2 },
  ]);
});

test("types a column by all of its cells, however late the telling one stands", async () => {
  const table = `id,n,flag\n${"713752e1,1,true\n".repeat(20_000)},,\n,2,\n9f3a0b7c,3,0\n`;
  const { run, stream } = runIn({ "t.csv": table });
  const first = { id: "713752e1", n: 1, flag: "true" };
  for (const source of [{ input: table }, { input: inChunks(table, 999) }, { file: "t.csv" }]) {
    const args = { ...source, from: "csv", to: "json", types: true };
    const { text, notices } = await stream("data_convert", args);
    expect([JSON.parse(text)[0], JSON.parse(text).at(-2)]).toEqual([
      first,
      { id: null, n: 2, flag: null },
    ]);
    expect(notices).toEqual([expect.stringContaining('"id" has "9f3a0b7c" at line 20004; "flag"')]);
  }
  for (const offset of [0, 19_999]) {
    const args = { path: "t.csv", types: true, offset, limit: 1 };
    expect((await valueFrom(run.call("csv_read", args))).rows).toEqual([first]);
  }
});

test("reads 100,000 columns, and refuses a wider row unless its delimiters are quoted", async () => {
  const row = (cells) => `${"x,".repeat(cells - 1)}x\n`;
  expect(Object.keys((await rowsOf(row(100_000).repeat(2)))[0])).toHaveLength(100_000);
  for (const table of [row(100_001), `a,b\n1,2\n${row(100_001)}`]) {
    expect((await errorFrom(convert(table))).message).toContain("more than 100000 cells");
  }
  expect(await rowsOf(`a,b\n1,"${row(100_001)}"`)).toHaveLength(1);
});

test("passes the rows of a live stream on as they arrive", async () => {
  let writes = 0;
  async function* live() {
    yield "a,b\n1,2\n";
    yield `${writes},seen\n`;
  }
  const args = { from: "csv", to: "jsonl", input: live() };
  const { text } = await runIn().stream("data_convert", args, { onWrite: () => writes++ });
  expect(text).toBe('{"a":"1","b":"2"}\n{"a":"1","b":"seen"}\n');
});

test.each([";", "\t"])("does not cut numbers at decimal commas between %j", async (delimiter) => {
  const input = "1,5 2,5\n3,5 -4,25\n".replaceAll(" ", delimiter);
  const args = { input, from: "csv", to: "jsonl", header: false };
  const error = await errorFrom(runIn().run.call("data_convert", args));
  expect(error.suggestion).toContain("`delimiter`");
});
