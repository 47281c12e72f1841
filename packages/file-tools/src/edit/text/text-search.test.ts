import { Pacer } from "@toolrail/core";
import fc from "fast-check";
import { expect, it } from "vitest";
import { draftOf } from "../../../test/edit-workspace.ts";
import { TextSearch } from "./text-search.ts";

const textOf = (units, minLength, maxLength) =>
  fc.string({ unit: fc.constantFrom(...units), minLength, maxLength, size: "max" });
const linesOf = (text) => text.match(/[^\n]*\n|[^\n]+/g) ?? [];

it("finds what a plain search finds, before and after it builds its index, and across edits", async () => {
  const source = (length) => textOf(["a", "b", "é", " ", "\n", "\r\n"], 0, length);
  const round = fc.tuple(textOf(["a", "b", "é", " ", "\n"], 1, 6), fc.nat(), fc.nat(9), source(5));
  await fc.assert(
    fc.asyncProperty(source(150), fc.array(round, { minLength: 40 }), async (start, rounds) => {
      const draft = draftOf(start, 5);
      const search = new TextSearch(draft, new Pacer(), async () => rounds.map(([each]) => each));
      for (const [wanted, place, length, text] of rounds) {
        const now = draft.slice();
        const pattern = new RegExp(wanted.replaceAll("\n", "\r?\n"), "g");
        expect(await search.findText(wanted, {})).toEqual(
          [...now.matchAll(pattern)].map(({ index, 0: found }) => ({
            start: index,
            end: index + found.length,
          })),
        );
        const [lines, series] = [now, wanted].map(linesOf);
        const fits = (at) =>
          series.every((line, index) => lines[at + index]?.trim() === line.trim());
        expect(await search.findLines(series)).toEqual([...lines.keys()].filter(fits));

        const at = place % (now.length + 1);
        await draft.replace([{ start: at, end: Math.min(now.length, at + length), text }]);
      }
    }),
    { numRuns: 60 },
  );
});

it("finds matches that overlap, and those that cross from one window to the next", async () => {
  const search = new TextSearch(draftOf(`${"-".repeat(65_530)}abababa\r\nend`), new Pacer());
  const starts = async (wanted) =>
    (await search.findText(wanted, { overlapping: true })).map(({ start }) => start);
  expect(await starts("ababa")).toEqual([65_530, 65_532]);
  expect(await starts(`${"-".repeat(65_529)}abababa\nend`)).toEqual([1]);
});
