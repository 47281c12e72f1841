import { Pacer } from "@toolrail/core";
import fc from "fast-check";
import { expect, it } from "vitest";
import { diffLines } from "./diff-lines.ts";

const numbered = (count) => Array.from({ length: count }, (_, index) => `${index}\n`);

function applied(before, after, changes) {
  return changes.reduceRight(
    (lines, { oldStart, oldEnd, newStart, newEnd }) =>
      lines.slice(0, oldStart).concat(after.slice(newStart, newEnd), lines.slice(oldEnd)),
    before,
  );
}

it.each([1, 3])(
  "keeps thousands of changes apart among lines that occur %i times",
  async (times) => {
    const before = Array(times)
      .fill(numbered(6000 / times))
      .flat();
    const after = before.map((line, index) => (index % 4 === 1 ? "changed\n" : line));
    const changes = await diffLines(before, after, new Pacer());
    expect(changes).toHaveLength(1500);
    expect(applied(before, after, changes)).toEqual(after);
  },
);

it("stays right where the shortest answer is out of reach", async () => {
  const before = numbered(20_000);
  const repetitive = (step) => before.map((_, index) => `${(index * index * step) % 23}\n`);
  for (const [from, to] of [
    [before, before.toReversed()],
    [repetitive(1), repetitive(5)],
  ]) {
    expect(applied(from, to, await diffLines(from, to, new Pacer())).join("")).toBe(to.join(""));
  }
});

it("changes as few lines as can be", async () => {
  const lines = fc.array(fc.constantFrom("a", "b", "c"), { maxLength: 25, size: "max" });
  await fc.assert(
    fc.asyncProperty(lines, lines, async (before, after) => {
      const changes = await diffLines(before, after, new Pacer());
      expect(applied(before, after, changes)).toEqual(after);
      const removed = changes.reduce((sum, { oldStart, oldEnd }) => sum + oldEnd - oldStart, 0);
      expect(before.length - removed).toBe(longestCommon(before, after));
    }),
    { numRuns: 500 },
  );
});

function longestCommon(left, right) {
  let row = Array(right.length + 1).fill(0);
  for (const line of left) {
    const above = row;
    row = [0];
    for (const [at, other] of right.entries()) {
      row.push(line === other ? above[at] + 1 : Math.max(row[at], above[at + 1]));
    }
  }
  return row.at(-1);
}
