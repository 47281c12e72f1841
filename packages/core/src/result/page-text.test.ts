import fc from "fast-check";
import { expect, test } from "vitest";
import { pageText } from "./page-text.ts";

test("following the offsets gives every item once, in pages that fit", () => {
  const lists = fc.array(fc.stringMatching(/^[a-z]{1,30}$/), { minLength: 1, maxLength: 60 });
  fc.assert(
    fc.property(lists, fc.integer({ min: 100, max: 400 }), (all, maxChars) => {
      const seen: string[] = [];
      for (let offset = 0; !Number.isNaN(offset); ) {
        const page = { items: all.slice(offset), truncated: false, header: "H", note: "N" };
        const text = pageText({ ...page, whenEmpty: "" }, { args: { offset }, maxChars });
        expect(text.length).toBeLessThanOrEqual(maxChars);
        seen.push(...text.split("\n").filter((line) => /^[a-z]/.test(line)));
        offset = Number(/`offset` (\d+)/.exec(text)?.[1]);
      }
      expect(seen).toEqual(all);
    }),
    { seed: 1 },
  );
});

test("an offset past the end does not pass for an empty result", () => {
  const page = { items: [], truncated: false, whenEmpty: "No rows." };
  expect(pageText(page, { args: { offset: 0 }, maxChars: 99 })).toBe("No rows.");
  expect(pageText(page, { args: { offset: 7 }, maxChars: 99 })).toBe("[Nothing at `offset` 7.]");
});
