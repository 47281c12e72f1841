const WORD_CHARACTER = /[\p{L}\p{N}_]/u;

/** Whether the offset `at` lies inside a word or a number. */
export function splitsWord(text: string, at: number): boolean {
  return WORD_CHARACTER.test(text.charAt(at - 1)) && WORD_CHARACTER.test(text.charAt(at));
}
