/**
 * Column names that can be an object's keys: a second "id" becomes "id_2", unless that is taken.
 * Names count as the same where `fold` makes them so.
 */
export function distinctNames(
  names: readonly string[],
  fold: (name: string) => string = String,
): string[] {
  const taken = new Set(names.map(fold));
  const counts = new Map<string, number>();
  return names.map((name) => {
    const folded = fold(name);
    let count = (counts.get(folded) ?? 0) + 1;
    while (count > 1 && taken.has(`${folded}_${count}`)) count++;
    counts.set(folded, count);
    return count === 1 ? name : `${name}_${count}`;
  });
}
