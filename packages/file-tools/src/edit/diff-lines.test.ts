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

it.each([1, 3])("keeps thousands of changes apart among lines that occur %i times", (times) => {
  const before = Array(times)
    .fill(numbered(6000 / times))
    .flat();
  const after = before.map((line, index) => (index % 4 === 1 ? "changed\n" : line));
  const changes = diffLines(before, after);
  expect(changes).toHaveLength(1500);
  expect(applied(before, after, changes)).toEqual(after);
});

it("stays right where the shortest answer is out of reach", () => {
  const before = numbered(20_000);
  const repetitive = (step) => before.map((_, index) => `${(index * index * step) % 23}\n`);
  for (const [from, to] of [
    [before, before.toReversed()],
    [repetitive(1), repetitive(5)],
  ]) {
    expect(applied(from, to, diffLines(from, to)).join("")).toBe(to.join(""));
  }
});
