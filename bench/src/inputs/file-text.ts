/** A read's content, from a reply or from stdout: without the closing line that models get. */
export function withoutClosingLine(output: string): string {
  return output.replace(/\n\[Whole file\.[^\n]*$/, "");
}
