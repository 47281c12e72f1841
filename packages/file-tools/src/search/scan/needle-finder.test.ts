import fc from "fast-check";
import { expect, it } from "vitest";
import { NeedleFinder } from "./needle-finder.ts";

it("finds a needle wherever it lies, and nothing where there is none", () => {
  const needle = fc.stringMatching(/^[a-cA-C]{3,14}$/);
  const filler = fc.stringMatching(/^[x-z ]{0,70}$/);
  fc.assert(
    fc.property(fc.array(needle, { minLength: 1 }), filler, filler, (needles, before, after) => {
      const finder = new NeedleFinder(needles);
      const [place] = finder.find(Buffer.from(before + needles[0].toUpperCase() + after));
      expect(place).toBeGreaterThanOrEqual(before.length);
      expect(place).toBeLessThan(before.length + needles[0].length);
      expect(finder.find(Buffer.from(before + after))).toEqual([]);
    }),
    { numRuns: 500 },
  );
});
