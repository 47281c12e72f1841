const WIDTH = 100;
const MAX_TERM_WIDTH = 28;

/** A titled list of terms and what they mean, or nothing when it is empty. */
export function section(title: string, rows: readonly (readonly [string, string])[]): string {
  if (rows.length === 0) return "";
  const termWidth = Math.max(
    0,
    ...rows.map(([term]) => term.length).filter((n) => n <= MAX_TERM_WIDTH),
  );
  const margin = " ".repeat(termWidth + 4);
  const lines = rows.map(([term, meaning]) => {
    const start =
      term.length > termWidth ? `  ${term}\n${margin}` : `  ${term.padEnd(termWidth)}  `;
    return (start + wrap(meaning, WIDTH - margin.length).replaceAll("\n", `\n${margin}`)).trimEnd();
  });
  return `${title}:\n${lines.join("\n")}`;
}

export function wrap(text: string, width = WIDTH): string {
  const longestLine = new RegExp(`\\S.{0,${width - 1}}(?=\\s|$)|\\S+`, "g");
  return (text.match(longestLine) ?? []).join("\n");
}

export function page(...paragraphs: (string | undefined)[]): string {
  return `${paragraphs.filter(Boolean).join("\n\n")}\n`;
}
