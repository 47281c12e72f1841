import fc from "fast-check";
import { expect, test } from "vitest";
import { CellKinds } from "./cell-kinds.ts";

test.each([".", ","])("a short number is one by the grammar, with its value (%s)", (mark) => {
  const kinds = new CellKinds(mark, "\t");
  const cell = fc.oneof(
    fc.stringMatching(/^[-.,0019 ]{0,5}$/),
    fc.stringMatching(/^-?\d{1,7}[.,]\d{1,6}$/),
  );
  const property = fc.property(cell, (text) => {
    const isNumber = kinds.of(text) === "number";
    const expected = isNumber ? Number(kinds.literalOf(text, "number")) : Number.NaN;
    expect(kinds.shortNumber(text, true)).toBe(expected);
    expect(kinds.shortNumber(text, false)).toBe(text.includes(mark) ? Number.NaN : expected);
  });
  fc.assert(property, { seed: 1, numRuns: 3000 });
});
