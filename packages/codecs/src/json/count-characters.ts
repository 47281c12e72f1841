/** In code points, as JSON Schema and JSONPath count a string's length. */
export function countCharacters(text: string): number {
  if (!/[\uD800-\uDBFF]/.test(text)) return text.length;
  let count = 0;
  for (let at = 0; at < text.length; count++)
    at += (text.codePointAt(at) as number) > 0xffff ? 2 : 1;
  return count;
}
