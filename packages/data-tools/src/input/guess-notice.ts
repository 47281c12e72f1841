/** A guessed encoding may be the wrong one, so the user hears of it. */
export function guessNotice(encoding: string): string {
  return `Read as ${encoding}, a guess. \`encoding\` overrides it.`;
}
