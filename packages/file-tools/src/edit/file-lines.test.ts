import fc from "fast-check";
import { expect, it } from "vitest";
import { FileLines } from "./file-lines.ts";

it("finds every place of a series of lines, before and after it builds its index", () => {
  const line = fc.constantFrom("a\n", " a\r\n", "b\n", "\n", "rare\n");
  const series = fc.array(line, { minLength: 1, maxLength: 4 });
  fc.assert(
    fc.property(
      fc.array(line, { maxLength: 60, size: "max" }),
      fc.array(series, { minLength: 30 }),
      (lines, searches) => {
        const file = new FileLines(lines.join(""), "\n", 0);
        for (const wanted of searches) {
          const fits = (at) =>
            wanted.every((each, index) => lines[at + index]?.trim() === each.trim());
          expect(file.find(wanted)).toEqual([...lines.keys()].filter(fits));
        }
      },
    ),
  );
});
