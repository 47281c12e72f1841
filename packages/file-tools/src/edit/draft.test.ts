import fc from "fast-check";
import { expect, it } from "vitest";
import { Draft } from "./draft.ts";

const text = fc.string({ unit: fc.constantFrom("a", "b", "c"), maxLength: 12 });

it("sums up any series of edits as replacements of the original", () => {
  const round = fc.array(fc.tuple(fc.nat(5), fc.nat(5), text), { maxLength: 3 });
  fc.assert(
    fc.property(text, fc.array(round, { maxLength: 5 }), (original, rounds) => {
      const draft = new Draft(original);
      let expected = original;
      for (const edits of rounds) {
        let end = 0;
        const replacements = edits.map(([gap, length, text]) => {
          const start = Math.min(expected.length, end + gap);
          end = Math.min(expected.length, start + length);
          return { start, end, text };
        });
        draft.replace(replacements);
        expected = replaced(expected, replacements);
      }
      expect(draft.text).toBe(expected);
      expect(replaced(original, draft.changes())).toBe(expected);
    }),
    { numRuns: 1000 },
  );
});

it("leaves out long stretches that a replacement only repeats", () => {
  const around = (middle) => `${"a".repeat(2500)}${middle}${"z".repeat(2048)}`;
  const draft = new Draft(around("old"));
  draft.replace([{ start: 0, end: draft.text.length, text: around("newer") }]);
  expect(draft.changes()).toEqual([{ start: 2500, end: 2503, text: "newer" }]);
});

it("never cuts between the halves of a surrogate pair", () => {
  const draft = new Draft("😀 \u{10000}");
  draft.replace([{ start: 0, end: 5, text: "😁 \u{10400}" }]);
  expect(draft.changes()).toEqual([{ start: 0, end: 5, text: "😁 \u{10400}" }]);
});

function replaced(source, replacements) {
  return replacements.reduceRight(
    (result, { start, end, text }) => result.slice(0, start) + text + result.slice(end),
    source,
  );
}
