const WORDS: string[] = "value result index buffer options entry stream length path node".split(
  " ",
);

/** Numbers in [0, 1), the same on every run. */
export function seededRandom(seed = 1): () => number {
  let state = seed;
  return () => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return state / 2 ** 32;
  };
}

/** About `bytes` of ASCII that looks like source code, in whole lines that are each unique. */
export function sourceText(bytes: number, seed = 1): string {
  const random = seededRandom(seed);
  const word = (): string | undefined => WORDS[Math.floor(random() * WORDS.length)];
  const lines: string[] = [];
  for (let length = 0; length < bytes; ) {
    const indent = "  ".repeat(Math.floor(random() * 4));
    const line = `${indent}const ${word()}${lines.length} = ${word()}.${word()}("${word()}");\n`;
    lines.push(line);
    length += line.length;
  }
  return lines.join("");
}

export function formatBytes(bytes: number): string {
  const step = Math.min(3, Math.floor(Math.log10(bytes) / 3));
  return `${Number((bytes / 1000 ** step).toPrecision(3))} ${["B", "KB", "MB", "GB"][step]}`;
}
