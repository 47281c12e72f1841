import { describe, expect, it } from "vitest";
import { errorFrom, textFrom } from "../../../../test/outcome.ts";
import { ballast, searchScene } from "../../test/searching.ts";
import { MAX_TALLY_VALUES } from "./scan/tally.ts";

const logs = { a: "s=200 s=404\ns=200\r\n", "zz/9/z": "s=500\ns=404 s=200" };

describe("a tally", () => {
  it.each([
    ["a small tree", {}],
    ["a large tree", ballast()],
  ])("counts every match in %s by its first capture, most frequent first", async (_, more) => {
    const { search } = searchScene({ ...logs, ...more });
    expect((await search("s=(\\d+)", { mode: "tally" })).tally).toEqual([
      { value: "200", count: 3 },
      { value: "404", count: 2 },
      { value: "500", count: 1 },
    ]);
  });

  it("goes by the group that took part, or else by the text", async () => {
    const { search } = searchScene({ a: "x1 y2 z3" });
    const { tally } = await search("x(\\d)|y(\\d)|z\\d", { mode: "tally" });
    expect(tally.map(({ value }) => value)).toEqual(["1", "2", "z3"]);
  });

  it("says how much a page leaves out", async () => {
    const { run } = searchScene(logs);
    const args = { pattern: "\\d+", mode: "tally", maxResults: 1, offset: 1 };
    expect(await textFrom(run.call("search_files", args))).toBe(
      "2\t404\n[6 matches of 3 values in all.]\n[There are more. Continue with `offset` 2.]",
    );
  });

  it("refuses more values than it can count exactly", async () => {
    const ids = Array.from({ length: MAX_TALLY_VALUES + 1 }, (_, id) => id).join("\n");
    const { run } = searchScene({ ids });
    const error = await errorFrom(run.call("search_files", { pattern: "\\d+", mode: "tally" }));
    expect(error.code).toBe("LIMIT_EXCEEDED");
  });
});
