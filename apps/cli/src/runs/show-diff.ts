import type { Display } from "@toolrail/core";

/** Git's own colours, as ANSI codes, by how a line starts. */
const HEADER = 1;
const COLORS: Readonly<Record<string, number>> = { "+": 32, "-": 31, "@": 36, "#": 33 };
const BINARY_PATCH = /^GIT binary patch\n(?:literal \d+\n(?:.+\n)+\n){2}/gm;

/** A pipe gets the diff byte for byte. A terminal is spared binary patches, and gets colour. */
export function showDiff(diff: string, display: Display): Uint8Array {
  if (display === "plain") return Buffer.from(diff);
  const text = printable(diff.replace(BINARY_PATCH, "Binary files differ\n"));
  if (display === "terminal") return Buffer.from(text);
  let isHeader = false;
  const isStat = !/^diff --git /m.test(text);
  const lines = text.split("\n").map((line) => {
    if (isStat && line.startsWith(" ")) {
      return line.replace(
        /(?<=\d )(\+*)(-*)$/,
        (_, added, removed) => paint(32, added) + paint(31, removed),
      );
    }
    isHeader = line.startsWith("diff --git ") || (isHeader && !/^[@#]/.test(line));
    return paint(isHeader ? HEADER : COLORS[line[0] ?? ""], line);
  });
  return Buffer.from(lines.join("\n"));
}

/** An agent wrote this text, and an escape sequence in it could hide a line from its owner. */
export function printable(text: string): string {
  // biome-ignore lint/suspicious/noControlCharactersInRegex: they are what it looks for.
  const controls = /[\0-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f]|\r(?!\n)/g;
  return text.replace(controls, (code) => `\\x${code.charCodeAt(0).toString(16).padStart(2, "0")}`);
}

function paint(color: number | undefined, text: string): string {
  return color && text ? `\x1b[${color}m${text}\x1b[0m` : text;
}
