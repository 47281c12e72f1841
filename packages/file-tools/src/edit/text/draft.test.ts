import fc from "fast-check";
import { expect, it } from "vitest";
import { draftOf, replaced } from "../../../test/edit-workspace.ts";

const text = fc.string({ unit: fc.constantFrom("a", "b", "\n"), maxLength: 12 });

it("sums up any series of edits as replacements of the original", async () => {
  const round = fc.array(fc.tuple(fc.nat(5), fc.nat(5), text), { maxLength: 3 });
  await fc.assert(
    fc.asyncProperty(text, fc.array(round, { maxLength: 5 }), async (original, rounds) => {
      const draft = draftOf(original, 3);
      let expected = original;
      for (const edits of rounds) {
        let end = 0;
        const replacements = edits.map(([gap, length, text]) => {
          const start = Math.min(expected.length, end + gap);
          end = Math.min(expected.length, start + length);
          return { start, end, text };
        });
        await draft.replace(replacements);
        expected = replaced(expected, replacements);
      }
      expect(draft.slice()).toBe(expected);
      const lines = Array.from({ length: draft.lineCount }, (_, index) => draft.line(index));
      expect(lines).toEqual(expected.match(/.*\n|.+/g) ?? []);
      expect(replaced(original, await draft.changes())).toBe(expected);
    }),
    { numRuns: 1000 },
  );
});

it("leaves out long stretches that a replacement only repeats", async () => {
  const around = (middle) => `${"a".repeat(2500)}${middle}${"z".repeat(2048)}`;
  const draft = draftOf(around("old"), 1000);
  await draft.replace([{ start: 0, end: draft.length, text: around("newer") }]);
  expect(await draft.changes()).toEqual([{ start: 2500, end: 2503, text: "newer" }]);
});

it("never cuts between the halves of a surrogate pair", async () => {
  const draft = draftOf("😀 \u{10000}");
  await draft.replace([{ start: 0, end: 5, text: "😁 \u{10400}" }]);
  expect(await draft.changes()).toEqual([{ start: 0, end: 5, text: "😁 \u{10400}" }]);
});

it("cuts a long insertion into blocks of its own", async () => {
  const draft = draftOf("ab");
  await draft.replace([{ start: 1, end: 1, text: "x".repeat(100_000) }]);
  await draft.replace([{ start: 50_000, end: 50_001, text: "y" }]);
  expect(draft.blocks.length).toBeGreaterThan(10);
  const text = `${"x".repeat(49_999)}y${"x".repeat(50_000)}`;
  expect(await draft.changes()).toEqual([{ start: 1, end: 1, text }]);
});
