import { sourceText } from "../harness/sample-data.ts";

/** Source code with a counter in the middle, so that every round has a fresh edit to make. */
export function textWithCounter(bytes: number, count = 0): string {
  return `${sourceText(bytes / 2, 1)}${counterLine(count)}\n${sourceText(bytes / 2, 2)}`;
}

export function counterEdit(count: number): { oldText: string; newText: string } {
  return { oldText: counterLine(count), newText: counterLine(count + 1) };
}

function counterLine(count: number): string {
  return `let counter = ${count};`;
}
