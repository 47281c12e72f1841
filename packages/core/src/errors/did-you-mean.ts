/** "Did you mean …?" with the nearest choices, or nothing when none is near. */
export function didYouMean(typed: string, choices: readonly string[]): string {
  const word = typed.toLowerCase();
  const tolerance = Math.max(1, Math.floor(word.replace(/^-+/, "").length / 3));
  const distances = choices.map((choice) => editDistance(word, choice.toLowerCase()));
  const nearest = Math.min(tolerance, ...distances);
  const close = choices.filter((_, index) => distances[index] === nearest);
  const bare = word.replace(/^-+/, "");
  const matches = close.length > 0 ? close : choices.filter((choice) => hasPart(choice, bare));
  return matches.length > 0 ? `Did you mean ${matches.slice(0, 3).join(" or ")}?` : "";
}

function hasPart(choice: string, start: string): boolean {
  return start !== "" && choice.split(/[.-]+/).some((part) => part.startsWith(start));
}

/** Insertions, deletions, substitutions and swaps of neighbours each count as one. */
function editDistance(a: string, b: string): number {
  const rows: number[][] = [];
  const at = (i: number, j: number): number => rows[i]?.[j] ?? Number.POSITIVE_INFINITY;
  for (let i = 0; i <= a.length; i++) {
    const row = [i];
    rows.push(row);
    for (let j = 1; j <= b.length; j++) {
      const swapped = a[i - 1] === b[j - 2] && a[i - 2] === b[j - 1];
      row[j] = Math.min(
        at(i - 1, j) + 1,
        at(i, j - 1) + 1,
        at(i - 1, j - 1) + (a[i - 1] === b[j - 1] ? 0 : 1),
        swapped ? at(i - 2, j - 2) + 1 : Number.POSITIVE_INFINITY,
      );
    }
  }
  return at(a.length, b.length);
}
