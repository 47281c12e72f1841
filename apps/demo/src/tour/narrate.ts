import { type Run, toJson } from "@toolrail/core";

export function heading(title: string): void {
  console.log(`\n${title}\n${"─".repeat(title.length)}`);
}

export function show(action: string, outcome: string): void {
  console.log(`${action}\n${outcome.trimEnd().replace(/^/gm, "    ")}`);
}

/** Makes a call and prints what a model would get. An unforeseen outcome ends the tour. */
export async function showCall(
  run: Run,
  tool: string,
  args: object,
  expected = "ok",
): Promise<void> {
  const result = await run.call(tool, args);
  show(`> ${tool} ${toJson(args)}`, result.text);
  const outcome = result.ok ? "ok" : result.error.code;
  if (outcome !== expected) throw new Error(`${tool} gave ${outcome} instead of ${expected}.`);
}
