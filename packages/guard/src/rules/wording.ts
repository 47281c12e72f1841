/** "a", "a or b", "a, b or c". */
export function listed(names: readonly string[], conjunction: "and" | "or"): string {
  if (names.length < 2) return names.join("");
  return `${names.slice(0, -1).join(", ")} ${conjunction} ${names.at(-1)}`;
}

/** "1 tool call", "3 calls of a and b together". */
export function callsOf(count: number, tools: readonly string[] | undefined): string {
  const calls = count === 1 ? "call" : "calls";
  if (!tools) return `${count} tool ${calls}`;
  return `${count} ${calls} of ${listed(tools, "and")}${tools.length > 1 ? " together" : ""}`;
}
