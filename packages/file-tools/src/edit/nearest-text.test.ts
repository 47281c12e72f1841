import { expect, it } from "vitest";
import { nearestText } from "./nearest-text.ts";

const lines = ["alpha\n", "beta\n", "gamma\n"];

it("finds a short word with one typo", () => {
  expect(nearestText(lines, ["betta"])).toContain('Line 2 has "beta", not "betta".');
});

it("offers nothing for text that is like no line", () => {
  expect(nearestText(lines, ["something else"])).toBe("");
});
