/** "a", "a or b", "a, b or c". */
export function listed(names: readonly string[], conjunction: "and" | "or"): string {
  if (names.length < 2) return names.join("");
  return `${names.slice(0, -1).join(", ")} ${conjunction} ${names.at(-1)}`;
}

/** "90 seconds", "hour", "2 days": what follows "in any". */
export function duration(seconds: number): string {
  const units = { day: 86_400, hour: 3600, minute: 60 };
  const [unit, size] = Object.entries(units).find(([, each]) => seconds % each === 0) ?? [
    "second",
    1,
  ];
  return seconds === size ? unit : `${seconds / size} ${unit}s`;
}
