import { Pacer } from "@toolrail/core";
import { expect, it } from "vitest";
import { draftOf } from "../../test/edit-workspace.ts";
import { FileLines } from "./file-lines.ts";
import { nearestText } from "./nearest-text.ts";
import { TextSearch } from "./text/text-search.ts";

const nearest = (text, line) =>
  nearestText(new FileLines(new TextSearch(draftOf(text), new Pacer())), [line]);

it("finds a short word with one typo", async () => {
  expect(await nearest("alpha\nbeta\ngamma\n", "betta")).toContain(
    'Line 2 has "beta", not "betta".',
  );
});

it("offers nothing for text that is like no line", async () => {
  expect(await nearest("alpha\nbeta\ngamma\n", "something else")).toBe("");
});

it.each(["function handler_700(a){return b}", "funktion handler_700(a){return a}"])(
  "shows the part of a minified line that is most like %j",
  async (wanted) => {
    const line = Array.from({ length: 900 }, (_, n) => `function handler_${n}(a){return a}`).join(
      "",
    );
    expect(await nearest(line, wanted)).toContain("function handler_700(a){return a}");
  },
);
